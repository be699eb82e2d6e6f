#include <algorithm>
#include <span>

#include "base/error.h"
#include "base/strings.h"
#include "script/max/emitter.h"
#include "script/max/vocabulary.h"

namespace ballrig::script {

namespace {

/// A higher number binds tighter.
int precedenceOf(const SyntaxNode& sign) {
  const std::string text = lowercase(sign.text);
  if (sign.kind == Syntax::Prefix) return text == "not" ? 3 : 9;
  if (text == "or") return 1;
  if (text == "and") return 2;
  if (text == "+" || text == "-") return 5;
  if (text == "*" || text == "/") return 6;
  if (text == "^") return 7;
  return text == "as" ? 8 : 4;
}

void emitOperation(std::string_view sign, const SyntaxNode& at, Emitter& out) {
  out.binary(static_cast<Operator>(std::ranges::find(kOperatorSigns, sign) - kOperatorSigns.begin()), at);
}

void emitGetPart(std::optional<Property> property, const SyntaxNode& at, Emitter& out) {
  property ? out.emit(Op::GetProperty, at, static_cast<std::size_t>(*property)) : out.emit(Op::GetItem, at);
}

/// Emits a Properties node, all but its last step. Returns that step's property, or nothing for an index.
std::optional<Property> emitOwner(const SyntaxNode& node, Emitter& out) {
  emitValue(node.children[0], out);
  for (auto parts = std::span(node.children).subspan(1);;) {
    const SyntaxNode& part = parts.front();
    std::optional<Property> property;
    if (part.kind == Syntax::Index) {
      emitValue(part.children[0], out);
      parts = parts.subspan(1);
    } else {
      property = takeProperty(parts);
    }
    if (parts.empty()) return property;
    emitGetPart(property, part, out);
  }
}

void emitAssignment(const SyntaxNode& node, Emitter& out) {
  const SyntaxNode& target = node.children[0];
  const SyntaxNode& sign = node.children[1];
  const bool updates = sign.text != "=";
  const auto emitNewValue = [&] {
    emitValue(node.children[2], out);
    if (updates) emitOperation(sign.text.substr(0, 1), sign, out);
  };
  if (target.kind == Syntax::Name) {
    if (updates) emitValue(target, out);
    emitNewValue();
    return out.store(out.scopes.toAssign(target), node);
  }
  if (target.kind != Syntax::Properties)
    throw InputError({"error.script_target", {excerpt(target.text)}}, {.line = node.line});
  const std::optional<Property> property = emitOwner(target, out);
  if (updates) {
    out.emit(Op::Duplicate, node, property ? 1 : 2);
    emitGetPart(property, node, out);
  }
  emitNewValue();
  out.program().setsComponents = true;
  property ? out.emit(Op::SetProperty, node, static_cast<std::size_t>(*property))
           : out.emit(Op::SetItem, node);
}

/// An operator that is waiting for its right operand.
struct Pending {
  const SyntaxNode* sign;
  std::size_t jump;
};

/// `and` and `or` skip their right side where the left one decides. Returns the jump to patch at their end.
std::size_t beginShortCircuit(const SyntaxNode& sign, bool isOr, Emitter& out) {
  if (!isOr) out.emit(Op::Not, sign);
  const std::size_t toRight = out.emit(Op::JumpUnless, sign);
  out.constant(isOr, sign);
  const std::size_t toEnd = out.emit(Op::Jump, sign);
  out.jumpHere(toRight);
  return toEnd;
}

void finishOperator(const Pending& pending, Emitter& out) {
  const SyntaxNode& sign = *pending.sign;
  if (sign.kind == Syntax::Prefix) {
    out.emit(sign.text == "-" ? Op::Negate : Op::Not, sign);
  } else if (precedenceOf(sign) <= 2) {
    out.jumpHere(pending.jump);
  } else {
    emitOperation(sign.text, sign, out);
  }
}

/// The shunting-yard algorithm, which needs no recursion however long the formula.
void emitFormula(const SyntaxNode& node, Emitter& out) {
  std::vector<Pending> waiting;
  const auto finishDownTo = [&](int precedence) {
    for (; !waiting.empty() && precedenceOf(*waiting.back().sign) >= precedence; waiting.pop_back())
      finishOperator(waiting.back(), out);
  };
  for (auto part = node.children.begin(); part != node.children.end(); ++part) {
    if (part->kind == Syntax::Prefix) {
      waiting.push_back({&*part, 0});
    } else if (part->kind != Syntax::Sign) {
      emitValue(*part, out);
    } else if (const int precedence = precedenceOf(*part); lowercase(part->text) == "as") {
      finishDownTo(precedence);
      ++part;
      out.emit(Op::Convert, *part, static_cast<std::size_t>(conversionNamed(*part)));
    } else {
      finishDownTo(part->text == "^" ? precedence + 1 : precedence);
      waiting.push_back({&*part, precedence <= 2 ? beginShortCircuit(*part, precedence == 1, out) : 0});
    }
  }
  finishDownTo(0);
}

void emitCall(const SyntaxNode& node, Emitter& out) {
  // Empty brackets are a call with no arguments.
  const SyntaxNode& last = node.children.back();
  const bool bare = node.children.size() == 2 && last.kind == Syntax::Block && last.children.empty();
  const std::size_t count = bare ? 0 : node.children.size() - 1;
  for (const SyntaxNode& part : std::span(node.children).first(count + 1)) emitValue(part, out);
  out.emit(Op::Call, node, count);
}

void emitTime(const SyntaxNode& node, Emitter& out) {
  double seconds = 0;
  double frames = 0;
  const std::string text = lowercase(node.text);
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t unit = text.find_first_of("msft", start);
    const double count = literalNumber(std::string_view(text).substr(start, unit - start), node.line);
    if (text[unit] == 'f') frames += count;
    if (text[unit] == 't') seconds += count / Clock::kTicksPerS;
    if (text[unit] == 's' || text[unit] == 'm') seconds += text[unit] == 'm' ? 60 * count : count;
    start = unit + 1;
  }
  out.constant(seconds, node);
  out.constant(frames, node);
  out.emit(Op::TimeLiteral, node);
}

void emitString(const SyntaxNode& node, Emitter& out) {
  // A #name ignores case, as a string does not.
  const std::string text = node.text.starts_with('#') ? lowercase(node.text) : std::string(node.text);
  const auto entry = out.stringIndexes.try_emplace(text, out.program().strings.size());
  if (entry.second) {
    std::size_t blanks = 0;
    for (std::size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2U : 1U)
      blanks += text[i] == '%' ? 1U : 0U;
    out.program().strings.push_back({blanks, out.cast.objectNamed(text)});
  }
  out.constant(String{entry.first->second}, node);
}

void emitNameOrObject(const SyntaxNode& node, Emitter& out) {
  const bool selection = isAmong("selection $selection", node.text);
  if (node.kind == Syntax::Name && !selection) return out.load(out.scopes.toRead(node), node);
  out.constant(out.cast.objectNamed(node.text), node);
  if (selection) out.emit(Op::MakeArray, node, 1);
}

}  // namespace

void emitValue(const SyntaxNode& node, Emitter& out) {
  const auto then = [&](Op op) {
    for (const SyntaxNode& child : node.children) emitValue(child, out);
    out.emit(op, node, node.children.size());
  };
  switch (node.kind) {
    case Syntax::InCoordinates:
      if (node.children.size() > 1) {
        emitValue(node.children[0], out);
        out.emit(Op::PopFloor, node);
      }
      return emitValue(node.children.back(), out);
    case Syntax::AtTime:
      emitValue(node.children[0], out);
      out.emit(Op::PushTime, node);
      emitValue(node.children[1], out);
      out.emit(Op::PopTime, node);
      return;
    case Syntax::Assignment:
      return emitAssignment(node, out);
    case Syntax::Formula:
      return emitFormula(node, out);
    case Syntax::Call:
      return emitCall(node, out);
    case Syntax::Negative:
      return then(Op::Negate);
    case Syntax::Point:
      return then(Op::MakePoint);
    case Syntax::Array:
      return then(Op::MakeArray);
    case Syntax::Properties:
      return emitGetPart(emitOwner(node, out), node.children.back(), out);
    case Syntax::Name:
    case Syntax::Object:
      return emitNameOrObject(node, out);
    case Syntax::Time:
      return emitTime(node, out);
    case Syntax::Number:
      return out.number(node.text, node);
    case Syntax::String:
      return emitString(node, out);
    default:
      return emitStatement(node, out);
  }
}

}  // namespace ballrig::script
