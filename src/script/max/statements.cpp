#include <algorithm>
#include <span>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "script/max/dialect.h"
#include "script/max/emitter.h"

namespace ballrig::script {

namespace {

void storeAndPop(const Slot& slot, const SyntaxNode& at, Emitter& out) {
  out.store(slot, at);
  out.emit(Op::Pop, at);
}

/// An expression whose value the editor shows, unless its parts show their own.
void emitShown(const SyntaxNode& node, Emitter& out) {
  emitValue(node, out);
  if (node.kind >= Syntax::AtTime) out.emit(Op::Show, node);
}

std::size_t emitFunction(std::string_view name, std::span<const SyntaxNode> parameters,
                         const SyntaxNode& body, Emitter& out) {
  const std::size_t index = out.beginFunction({std::string(name)});
  auto outerLoops = std::exchange(out.loops, {});
  out.scopes.enterFunction();
  for (const SyntaxNode& parameter : parameters) {
    out.scopes.addLocal(parameter);
    out.function().parameters.emplace_back(parameter.text);
  }
  emitShown(body, out);
  out.emit(Op::Return, body.kind == Syntax::Block && !body.children.empty() ? body.children.back() : body);
  out.function().locals = out.scopes.leaveFunction();
  out.endFunction();
  out.loops = std::move(outerLoops);
  return index;
}

void emitBlock(const SyntaxNode& node, Emitter& out) {
  if (node.children.empty()) out.constant({}, node);
  for (const SyntaxNode& child : node.children) {
    if (&child != node.children.data()) out.emit(Op::Pop, child);
    emitShown(child, out);
  }
}

void emitDefinition(const SyntaxNode& node, Emitter& out) {
  const SyntaxNode& name = node.children.front();
  const Slot slot = out.scopes.declareGlobal(name);
  const auto parameters = std::span(node.children).subspan(1, node.children.size() - 2);
  out.constant(FunctionRef{emitFunction(name.text, parameters, node.children.back(), out), false}, node);
  out.store(slot, node);
}

void emitDeclarations(const SyntaxNode& node, Emitter& out) {
  for (const SyntaxNode& declaration : node.children) {
    if (&declaration != node.children.data()) out.emit(Op::Pop, declaration);
    const SyntaxNode& name = declaration.children.front();
    const bool given = declaration.children.size() > 1;
    given ? emitShown(declaration.children.back(), out) : out.constant({}, name);
    const Slot slot =
        node.kind == Syntax::Local ? out.scopes.declareLocal(name) : out.scopes.declareLasting(name);
    if (given || node.kind == Syntax::Local) out.store(slot, name);
    if (given) out.emit(Op::Show, name);
  }
}

void emitConditional(const SyntaxNode& node, Emitter& out) {
  emitValue(node.children[0], out);
  out.emit(Op::Show, node);
  const std::size_t toElse = out.emit(Op::JumpUnless, node);
  emitShown(node.children[1], out);
  const std::size_t toEnd = out.emit(Op::Jump, node);
  out.jumpHere(toElse);
  node.children.size() > 2 ? emitShown(node.children[2], out) : out.constant({}, node);
  out.jumpHere(toEnd);
}

void emitChoices(const SyntaxNode& node, Emitter& out) {
  const bool compares = !node.children.empty() && node.children[0].kind != Syntax::Choice;
  const Slot subject{true, out.scopes.reserve(1)};
  if (compares) {
    emitValue(node.children[0], out);
    storeAndPop(subject, node, out);
  }
  std::vector<std::size_t> toEnd;
  for (const SyntaxNode& choice : std::span(node.children).subspan(compares ? 1 : 0)) {
    const bool labelled = choice.children.size() > 1;
    labelled ? emitValue(choice.children[0], out) : out.constant(true, choice);
    if (labelled && compares) {
      out.load(subject, choice);
      out.binary(Operator::Equal, choice);
    }
    const std::size_t toNext = out.emit(Op::JumpUnless, choice);
    emitShown(choice.children.back(), out);
    toEnd.push_back(out.emit(Op::Jump, choice));
    out.jumpHere(toNext);
  }
  out.constant({}, node);
  out.jumpHere(toEnd);
}

void emitTry(const SyntaxNode& node, Emitter& out) {
  const std::size_t toHandler = out.emit(Op::Try, node);
  emitShown(node.children[0], out);
  out.emit(Op::EndTry, node);
  const std::size_t toEnd = out.emit(Op::Jump, node);
  out.jumpHere(toHandler);
  emitShown(node.children[1], out);
  out.jumpHere(toEnd);
}

/// Compiles a loop, which leaves no value. `round` emits one iteration, and `advance` what `continue` goes
/// to.
void emitLoop(const SyntaxNode& node, const auto& round, const auto& advance, Emitter& out) {
  out.loops.push_back({out.scopes.reserve(3)});
  out.emit(Op::MarkLoop, node, out.loops.back().heights);
  const std::size_t top = out.here();
  round();
  out.jumpHere(out.loops.back().continues);
  advance();
  out.emit(Op::Jump, node, top);
  out.jumpHere(out.loops.back().exits);
  out.loops.pop_back();
}

void exitUnlessTrue(const SyntaxNode& at, Emitter& out) {
  out.loops.back().exits.push_back(out.emit(Op::JumpUnless, at));
}

void emitWhile(const SyntaxNode& node, Emitter& out) {
  const bool testsFirst = node.kind == Syntax::While;
  const auto test = [&] {
    emitValue(node.children[testsFirst ? 0 : 1], out);
    exitUnlessTrue(node, out);
  };
  const auto round = [&] {
    if (testsFirst) test();
    emitShown(node.children[testsFirst ? 1 : 0], out);
    out.emit(Op::Pop, node);
  };
  const auto advance = [&] {
    if (!testsFirst) test();
  };
  emitLoop(node, round, advance, out);
  out.constant({}, node);
}

/// `results` is the local for what is collected.
void emitClauses(const SyntaxNode& node, std::size_t results, Emitter& out) {
  for (std::size_t i = 0; i < node.children.size(); i += 2) {
    const std::string word = lowercase(node.children[i].text);
    const SyntaxNode& value = node.children[i + 1];
    i + 2 < node.children.size() ? emitValue(value, out) : emitShown(value, out);
    if (word == "while") exitUnlessTrue(value, out);
    if (word == "where") out.loops.back().continues.push_back(out.emit(Op::JumpUnless, value));
    if (word == "do") out.emit(Op::Pop, value);
    if (word == "collect") out.emit(Op::Append, value, results);
  }
}

void emitFor(const SyntaxNode& node, Emitter& out) {
  const bool each = node.kind == Syntax::ForEach;
  const std::vector<SyntaxNode>& words = node.children.back().children;
  const bool collects = lowercase(words[words.size() - 2].text) == "collect";
  const std::size_t range = out.scopes.reserve(3);
  const Slot counter{true, range};
  const Slot items{true, out.scopes.reserve(1)};
  const Slot results{true, out.scopes.reserve(1)};
  for (std::size_t i = 0; i < 3; ++i) {
    const bool given = !each && i + 2 < node.children.size();
    given ? emitValue(node.children[i + 1], out) : out.constant(std::int64_t{1}, node);
    storeAndPop({true, range + i}, node, out);
  }
  if (each) {
    emitValue(node.children[1], out);
    storeAndPop(items, node, out);
  }
  collects ? static_cast<void>(out.emit(Op::MakeArray, node, 0)) : out.constant({}, node);
  storeAndPop(results, node, out);
  out.scopes.enterLoop();
  const Slot variable = out.scopes.addLocal(node.children[0]);
  const auto round = [&] {
    if (each) {
      out.load(items, node);
      out.emit(Op::GetProperty, node, static_cast<std::size_t>(Property::Count));
      storeAndPop({true, range + 1}, node, out);
    }
    out.emit(Op::InRange, node, range);
    exitUnlessTrue(node, out);
    if (each) out.load(items, node);
    out.load(counter, node);
    if (each) out.emit(Op::GetItem, node);
    storeAndPop(variable, node, out);
    emitClauses(node.children.back(), results.index, out);
  };
  const auto advance = [&] {
    out.load(counter, node);
    out.load({true, range + 2}, node);
    out.binary(Operator::Add, node);
    storeAndPop(counter, node, out);
  };
  emitLoop(node, round, advance, out);
  out.scopes.leaveLoop();
  out.load(results, node);
}

void leaveLoop(const SyntaxNode& node, Emitter& out) {
  if (out.loops.empty()) throw InputError({"error.script_no_loop", {node.text}}, {.line = node.line});
  out.emit(Op::UnwindLoop, node, out.loops.back().heights);
  (node.kind == Syntax::Exit ? out.loops.back().exits : out.loops.back().continues)
      .push_back(out.emit(Op::Jump, node));
}

/// Whether the line has a lone hyphen where a comment could start: at its beginning, or before two words.
bool mayHaveLostHyphen(std::string_view text, std::size_t line) {
  for (; line > 1 && text.find('\n') != std::string_view::npos; --line)
    text.remove_prefix(text.find('\n') + 1);
  text = trimmed(text.substr(0, std::min(text.find('\n'), text.find("--"))));
  const std::size_t hyphen = text.rfind(" -");
  if (text.starts_with('-') || hyphen == std::string_view::npos) return text.starts_with('-');
  const std::string_view words = trimmed(text.substr(hyphen + 2));
  return words.find(' ') != std::string_view::npos &&
         words.find_first_of("()[]$=*") == std::string_view::npos;
}

}  // namespace

void emitStatement(const SyntaxNode& node, Emitter& out) {
  switch (node.kind) {
    case Syntax::Block:
      return emitBlock(node, out);
    case Syntax::Function:
      return emitDefinition(node, out);
    case Syntax::Local:
    case Syntax::Global:
      return emitDeclarations(node, out);
    case Syntax::If:
      return emitConditional(node, out);
    case Syntax::While:
    case Syntax::DoWhile:
      return emitWhile(node, out);
    case Syntax::For:
    case Syntax::ForEach:
      return emitFor(node, out);
    case Syntax::Case:
      return emitChoices(node, out);
    case Syntax::Try:
      return emitTry(node, out);
    case Syntax::Throw:
      for (const SyntaxNode& value : node.children) emitValue(value, out);
      out.emit(Op::Throw, node, node.children.size());
      return;
    case Syntax::Return:
      emitValue(node.children[0], out);
      out.emit(Op::Show, node);
      out.emit(Op::Return, node);
      return;
    case Syntax::Exit:
    case Syntax::Continue:
      return leaveLoop(node, out);
    default:
      return;  // Their parents handle the other kinds.
  }
}

Program compileMaxScript(std::string_view text) {
  try {
    const SyntaxNode script = parse(text);
    Emitter out(script);
    emitFunction("", {}, script, out);
    out.scopes.resolve(out.program(), out.cast);
    return std::move(out.program());
  } catch (const InputError& error) {
    if (!mayHaveLostHyphen(text, error.where().line)) throw;
    throw InputError({"error.script_hyphen", {Argument::nested(error.message())}}, error.where());
  }
}

}  // namespace ballrig::script
