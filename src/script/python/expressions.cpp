#include <algorithm>
#include <span>

#include "base/error.h"
#include "script/python/emitter.h"
#include "script/python/errors.h"
#include "script/python/operators.h"

namespace ballrig::script::python {

namespace {

std::size_t operatorOf(const Node& sign) {
  return static_cast<std::size_t>(std::ranges::find(kOperatorSigns, sign.text) - kOperatorSigns.begin());
}

bool isStar(const Node& node) {
  return node.kind == Syntax::Star;
}

void emitNumber(const Node& literal, Emitter& out) {
  std::string digits(literal.text);
  std::erase(digits, '_');
  out.number(digits, literal);
}

/// Leaves a list of the items on the stack.
void emitList(std::span<const Node> items, const Node& at, Emitter& out) {
  const auto plain = static_cast<std::size_t>(std::ranges::find_if(items, isStar) - items.begin());
  for (const Node& item : items.first(plain)) emitValue(item, out);
  out.emit(Op::MakeArray, at, plain);
  if (plain == items.size()) return;
  const std::size_t list = out.stash(at);
  for (const Node& item : items.subspan(plain)) {
    emitValue(isStar(item) ? item.children[0] : item, out);
    out.emit(isStar(item) ? Op::Extend : Op::Append, item, list);
  }
  out.emit(Op::LoadLocal, at, list);
}

void emitComprehension(const Node& node, Emitter& out) {
  const auto clauses = std::span(node.children).subspan(1);
  std::set<std::string_view> names;
  for (const Node& clause : clauses) {
    if (clause.kind == Syntax::For) addAssignedNames(clause.children[0], names);
  }
  out.emit(Op::MakeArray, node);
  const std::size_t list = out.stash(node);
  std::vector<std::size_t> loops;
  for (const Node& clause : clauses) {
    if (clause.kind == Syntax::For) {
      emitValue(clause.children[1], out);
      // The first sequence is worked out before the loops' names hide any.
      if (loops.empty()) out.hide(names);
      loops.push_back(emitLoopStart(clause.children[0], out));
    } else {
      emitValue(clause, out);
      out.emit(Op::JumpUnless, clause, loops.back());
    }
  }
  emitValue(node.children[0], out);
  out.emit(Op::Append, node, list);
  for (; !loops.empty(); loops.pop_back()) {
    out.emit(Op::Jump, node, loops.back());
    out.jumpHere(loops.back() + 1);
  }
  out.endHiding(names);
  out.emit(Op::LoadLocal, node, list);
}

/// The function, or the method's object, is on the stack.
void emitCall(const Node& call, const Node* method, Emitter& out) {
  CallSite site{};
  if (method != nullptr) site.member = out.memberIndex(method->text);
  const auto named = std::ranges::find(call.children, Syntax::Keyword, &Node::kind);
  const std::span<const Node> values(call.children.begin(), named);
  site.spreads = std::ranges::any_of(values, isStar);
  site.values = site.spreads ? 1 : values.size();
  if (site.spreads) {
    emitList(values, call, out);
  } else {
    for (const Node& value : values) emitValue(value, out);
  }
  for (const Node& keyword : std::span(named, call.children.end())) {
    emitValue(keyword.children[0], out);
    site.names.emplace_back(keyword.text);
  }
  out.emit(Op::Call, call, out.program().callSites.size());
  out.program().callSites.push_back(std::move(site));
}

void emitChain(std::span<const Node> parts, Emitter& out) {
  emitValue(parts[0], out);
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const Node& part = parts[i];
    if (part.kind == Syntax::Call) {
      emitCall(part, nullptr, out);
    } else if (part.kind != Syntax::Attribute) {
      for (const Node& index : part.children) emitValue(index, out);
      out.emit(part.kind == Syntax::Index ? Op::GetItem : Op::Slice, part);
    } else if (i + 1 < parts.size() && parts[i + 1].kind == Syntax::Call) {
      emitCall(parts[++i], &part, out);
    } else {
      out.emit(Op::GetProperty, part, out.memberIndex(part.text));
    }
  }
}

/// `or`, `and`, and a chain of comparisons all end at the first value that settles them.
void emitShortCircuit(const Node& node, Emitter& out) {
  const bool compares = node.kind == Syntax::Comparison;
  std::vector<std::size_t> exits;
  emitValue(node.children[0], out);
  for (std::size_t i = 1; i < node.children.size(); i += compares ? 2 : 1) {
    std::size_t middle = 0;
    if (compares) {
      emitValue(node.children[i + 1], out);
      if (i + 2 < node.children.size()) out.emit(Op::LoadLocal, node, middle = out.stash(node));
      out.emit(Op::Binary, node.children[i], operatorOf(node.children[i]));
      if (i + 2 == node.children.size()) break;
    }
    out.emit(Op::Duplicate, node, 1);
    if (node.kind == Syntax::Or) out.emit(Op::Not, node);
    exits.push_back(out.emit(Op::JumpUnless, node));
    out.emit(Op::Pop, node);
    if (compares) {
      out.emit(Op::LoadLocal, node, middle);
    } else {
      emitValue(node.children[i], out);
    }
  }
  out.jumpHere(exits);
}

void emitConditional(const Node& node, Emitter& out) {
  emitValue(node.children[0], out);
  const std::size_t otherwise = out.emit(Op::JumpUnless, node);
  emitValue(node.children[1], out);
  const std::size_t end = out.emit(Op::Jump, node);
  out.jumpHere(otherwise);
  emitValue(node.children[2], out);
  out.jumpHere(end);
}

/// Leaves the owner of an attribute, or the owner and the index of an item, on the stack.
void emitPlace(const Node& target, Emitter& out) {
  const Node& last = target.kind == Syntax::Chain ? target.children.back() : target;
  if (last.kind == Syntax::Slice) refuseAsLacking("[a:b] =", last.line);
  if (last.kind != Syntax::Attribute && last.kind != Syntax::Index)
    throw InputError({"error.python_target"}, {.line = target.line});
  emitChain(std::span(target.children).first(target.children.size() - 1), out);
  if (last.kind == Syntax::Index) emitValue(last.children[0], out);
}

void emitAccess(const Node& part, Op ofAttribute, Op ofItem, Emitter& out) {
  const bool isItem = part.kind == Syntax::Index;
  out.emit(isItem ? ofItem : ofAttribute, part, isItem ? 0 : out.memberIndex(part.text));
}

void emitUnpacking(const Node& target, Emitter& out) {
  const std::vector<Node>& parts = target.children;
  const auto star = std::ranges::find_if(parts, isStar);
  if (star != parts.end()) out.constant(static_cast<std::int64_t>(star - parts.begin()), target);
  out.emit(star != parts.end() ? Op::UnpackRest : Op::Unpack, target, parts.size());
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    emitStore(part == star ? part->children[0] : *part, out);
    out.emit(Op::Pop, *part);
  }
}

}  // namespace

void addAssignedNames(const Node& target, std::set<std::string_view>& names) {
  if (target.kind == Syntax::Name) names.insert(target.text);
  if (target.kind != Syntax::Tuple && target.kind != Syntax::List && !isStar(target)) return;
  for (const Node& part : target.children) addAssignedNames(part, names);
}

void emitValue(const Node& expression, Emitter& out) {
  const std::vector<Node>& parts = expression.children;
  switch (expression.kind) {
    case Syntax::Name:
      return out.load(expression);
    case Syntax::Number:
      return emitNumber(expression, out);
    case Syntax::String:
      return out.constant(out.stringOf(expression.text), expression);
    case Syntax::Constant:
      return out.constant(expression.text == "None" ? Value() : Value(expression.text == "True"), expression);
    case Syntax::Formatted:
      emitList(parts, expression, out);
      out.emit(Op::Pop, expression);
      return out.constant(String{}, expression);
    case Syntax::Tuple:
    case Syntax::List:
      emitList(parts, expression, out);
      if (expression.kind == Syntax::Tuple) out.emit(Op::MakeTuple, expression);
      return;
    case Syntax::Comprehension:
      return emitComprehension(expression, out);
    case Syntax::Chain:
      return emitChain(parts, out);
    case Syntax::Prefix:
      emitValue(parts[0], out);
      out.emit(expression.text == "not" ? Op::Not : Op::Negate, expression);
      // A plus sign checks the type and makes a copy, as two minus signs do.
      if (expression.text == "+") out.emit(Op::Negate, expression);
      return;
    case Syntax::Arithmetic:
      emitValue(parts[0], out);
      for (std::size_t i = 1; i < parts.size(); i += 2) {
        emitValue(parts[i + 1], out);
        out.emit(Op::Binary, parts[i], operatorOf(parts[i]));
      }
      return;
    case Syntax::Or:
    case Syntax::And:
    case Syntax::Comparison:
      return emitShortCircuit(expression, out);
    case Syntax::Conditional:
      return emitConditional(expression, out);
    default:
      throw InputError({"error.script_syntax", {Argument::nested({"python.wanted_value"}), expression.text}},
                       {.line = expression.line});
  }
}

void emitStore(const Node& target, Emitter& out) {
  if (target.kind == Syntax::Name) return out.store(target);
  if (target.kind == Syntax::Tuple || target.kind == Syntax::List) return emitUnpacking(target, out);
  emitPlace(target, out);
  emitAccess(target.children.back(), Op::SetProperty, Op::SetItem, out);
}

void emitUpdate(const Node& update, Emitter& out) {
  const Node& target = update.children[0];
  const bool isName = target.kind == Syntax::Name;
  if (isName) {
    out.load(target);
  } else {
    emitPlace(target, out);
  }
  // The owner and the index are worked out once, and needed twice.
  const std::size_t count = isName ? 0 : target.children.back().kind == Syntax::Index ? 2 : 1;
  std::vector<std::size_t> place(count);
  for (std::size_t i = count; i-- > 0;) place[i] = out.stash(target);
  for (const std::size_t slot : place) out.emit(Op::LoadLocal, target, slot);
  if (!isName) emitAccess(target.children.back(), Op::GetProperty, Op::GetItem, out);
  emitValue(update.children[1], out);
  out.emit(Op::Update, update, operatorOf(update));
  if (isName) return out.store(target);
  for (const std::size_t slot : place) out.emit(Op::LoadLocal, target, slot);
  emitAccess(target.children.back(), Op::SetProperty, Op::SetItem, out);
}

std::size_t emitLoopStart(const Node& target, Emitter& out) {
  const std::size_t sequence = out.stash(target);
  out.constant(std::int64_t{0}, target);
  out.stash(target);
  const std::size_t start = out.emit(Op::Next, target, sequence);
  out.emit(Op::Jump, target);
  emitStore(target, out);
  out.emit(Op::Pop, target);
  return start;
}

}  // namespace ballrig::script::python
