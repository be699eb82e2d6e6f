#include <algorithm>
#include <span>
#include <utility>

#include "base/strings.h"
#include "script/python/dialect.h"
#include "script/python/emitter.h"
#include "script/python/errors.h"
#include "script/python/natives.h"

namespace ballrig::script::python {

namespace {

/// The names that a function's body assigns, and those that it declares global.
struct Bindings {
  std::set<std::string_view> assigned;
  std::set<std::string_view> global;
};

void addBindings(const Node& node, Bindings& bindings) {
  const std::vector<Node>& parts = node.children;
  switch (node.kind) {
    case Syntax::Def:
      bindings.assigned.insert(node.text);
      return;
    case Syntax::Global:
      for (const Node& name : parts) bindings.global.insert(name.text);
      return;
    case Syntax::Assign:
      for (const Node& target : std::span(parts).first(parts.size() - 1))
        addAssignedNames(target, bindings.assigned);
      return;
    case Syntax::From:
      for (const Node& name : parts) bindings.assigned.insert(name.children[0].text);
      return;
    case Syntax::For:
    case Syntax::Update:
    case Syntax::Import:
      addAssignedNames(parts[0], bindings.assigned);
      break;
    case Syntax::Except:
      bindings.assigned.insert(node.text);
      break;
    default:
      break;
  }
  if (node.kind >= Syntax::Conditional) return;
  for (const Node& part : parts) addBindings(part, bindings);
}

/// The last line of the last statement.
const Node& endOf(const Node& node) {
  return node.kind < Syntax::Return && !node.children.empty() ? endOf(node.children.back()) : node;
}

class Compiler {
 public:
  Program script(const Node& block) {
    out_.enterFunction("", {}, {});
    body(block);
    return std::move(out_.program());
  }

 private:
  struct Loop {
    std::size_t start;
    std::size_t openTries;
    std::vector<std::size_t> breaks{};
  };

  void body(const Node& block) {
    auto outerLoops = std::exchange(loops_, {});
    statement(block);
    out_.constant({}, endOf(block));
    out_.emit(Op::Return, endOf(block));
    loops_ = std::move(outerLoops);
  }

  void bind(const Value& value, const Node& name) {
    out_.constant(value, name);
    out_.store(name);
    out_.emit(Op::Pop, name);
  }

  void definition(const Node& node) {
    Bindings bindings;
    addBindings(node.children.back(), bindings);
    for (const std::string_view name : bindings.global) bindings.assigned.erase(name);
    std::vector<std::string> parameters;
    std::vector<std::size_t> defaults;
    for (const Node& parameter : std::span(node.children).first(node.children.size() - 1)) {
      if (bindings.global.contains(parameter.text))
        throw InputError({"error.python_parameter", {excerpt(parameter.text)}}, {.line = parameter.line});
      bindings.assigned.insert(parameter.text);
      parameters.emplace_back(parameter.text);
      if (parameter.children.empty()) continue;
      // A default is worked out once, here, so a list or a Vector in one lasts between calls.
      emitValue(parameter.children[0], out_);
      out_.emit(Op::StoreGlobal, parameter, defaults.emplace_back(out_.newGlobal("")));
      out_.emit(Op::Pop, parameter);
    }
    const std::size_t index = out_.enterFunction(node.text, parameters, bindings.assigned);
    out_.program().functions[index].defaults = std::move(defaults);
    out_.program().functions[index].line = node.line;
    body(node.children.back());
    out_.leaveFunction();
    bind(FunctionRef{index, false}, {Syntax::Name, node.text, node.line});
  }

  /// Returns the jump that is taken if it is false.
  std::size_t condition(const Node& test) {
    emitValue(test, out_);
    out_.emit(Op::Show, test);
    return out_.emit(Op::JumpUnless, test);
  }

  void conditional(const Node& node) {
    std::vector<std::size_t> ends;
    std::span<const Node> rest = node.children;
    for (; rest.size() > 1; rest = rest.subspan(2)) {
      const std::size_t otherwise = condition(rest[0]);
      statement(rest[1]);
      if (rest.size() > 2) ends.push_back(out_.emit(Op::Jump, rest[0]));
      out_.jumpHere(otherwise);
    }
    if (!rest.empty()) statement(rest[0]);
    out_.jumpHere(ends);
  }

  void loop(const Node& node) {
    const bool isFor = node.kind == Syntax::For;
    if (isFor) emitValue(node.children[1], out_);
    const std::size_t start = isFor ? emitLoopStart(node.children[0], out_) : out_.here();
    const std::size_t exit = isFor ? start + 1 : condition(node.children[0]);
    const std::size_t block = isFor ? 2 : 1;
    loops_.push_back({start, openTries_});
    statement(node.children[block]);
    out_.emit(Op::Jump, node, start);
    out_.jumpHere(exit);
    const std::vector<std::size_t> breaks = std::move(loops_.back().breaks);
    loops_.pop_back();
    if (block + 1 < node.children.size()) statement(node.children.back());
    out_.jumpHere(breaks);
  }

  void leaveLoop(const Node& node) {
    if (loops_.empty()) throw InputError({"error.script_no_loop", {node.text}}, {.line = node.line});
    for (std::size_t i = loops_.back().openTries; i < openTries_; ++i) out_.emit(Op::EndTry, node);
    const std::size_t jump = out_.emit(Op::Jump, node, loops_.back().start);
    if (node.kind == Syntax::Break) loops_.back().breaks.push_back(jump);
  }

  void attempt(const Node& node) {
    const std::size_t toHandlers = out_.emit(Op::Try, node);
    ++openTries_;
    statement(node.children[0]);
    --openTries_;
    out_.emit(Op::EndTry, node);
    if (node.children.back().kind == Syntax::Block) statement(node.children.back());
    std::vector<std::size_t> ends{out_.emit(Op::Jump, node)};
    out_.jumpHere(toHandlers);
    openHandlers_.push_back(out_.here());
    for (const Node& handler : node.children) {
      if (handler.kind != Syntax::Except) continue;
      std::string errors;
      for (const Node& name : std::span(handler.children).first(handler.children.size() - 1))
        errors.append(name.text).append(" ");
      out_.emit(Op::Catches, handler, *out_.stringOf(errors.empty() ? "Exception" : errors).index);
      const std::size_t next = out_.emit(Op::JumpUnless, handler);
      if (!handler.text.empty()) bind(String{}, {Syntax::Name, handler.text, handler.line});
      statement(handler.children.back());
      ends.push_back(out_.emit(Op::Jump, handler));
      out_.jumpHere(next);
    }
    openHandlers_.pop_back();
    out_.emit(Op::Throw, node, *out_.stringOf("").index);
    out_.jumpHere(ends);
  }

  void import(const Node& node) {
    // These serve annotations, which are never run.
    if (node.text == "__future__" || node.text == "typing") return;
    const Type module = node.text == "math" ? Type::Math : Type::Mathutils;
    if (node.text != nameOf(module))
      return out_.refusal({"error.script_lacks_import", {excerpt(node.text)}}, node);
    if (node.kind == Syntax::Import) return bind(Module{module}, node.children[0]);
    Heap unused;
    for (const Node& name : node.children) {
      const Native* native = nativeOf(memberNamed(name.text), module);
      if (native == nullptr) return out_.refusal(unknownMember(module, name.text), name);
      bind(valueOf(*native, unused, out_.program()), name.children[0]);
    }
    for (const Native& native : natives()) {
      if (node.children.empty() && native.owner == module)
        bind(valueOf(native, unused, out_.program()), {Syntax::Name, native.name(), node.line});
    }
  }

  /// Pops a statement's value, and shows it. After `move.z = 0` or `axis.normalize()`, the vector is shown.
  void finish(const Node& node, const Node& subject) {
    const std::vector<Node>& parts = subject.children;
    const bool isMethod = parts.size() == 3 && parts[1].kind == Syntax::Attribute && &node == &subject;
    if (subject.kind == Syntax::Chain && parts[0].kind == Syntax::Name &&
        (isMethod || (parts.size() == 2 && &node != &subject))) {
      out_.emit(Op::Pop, node);
      out_.load(parts[0]);
    }
    out_.emit(Op::Show, node);
    out_.emit(Op::Pop, node);
  }

  void statement(const Node& node) {
    const std::vector<Node>& parts = node.children;
    switch (node.kind) {
      case Syntax::Block:
        for (const Node& part : parts) statement(part);
        return;
      case Syntax::Def:
        return definition(node);
      case Syntax::If:
        return conditional(node);
      case Syntax::While:
      case Syntax::For:
        return loop(node);
      case Syntax::Try:
        return attempt(node);
      case Syntax::Break:
      case Syntax::Continue:
        return leaveLoop(node);
      case Syntax::Import:
      case Syntax::From:
        return import(node);
      case Syntax::Global:
      case Syntax::String:  // A docstring.
        return;
      case Syntax::Return:
        if (!out_.isInFunction()) throw InputError({"error.python_return"}, {.line = node.line});
        parts.empty() ? out_.constant({}, node) : emitValue(parts[0], out_);
        out_.emit(Op::Show, node);
        out_.emit(Op::Return, node);
        return;
      case Syntax::Raise:
        // A `try` inside this handler may have caught another error since.
        if (node.text.empty() && !openHandlers_.empty()) out_.emit(Op::Recall, node, openHandlers_.back());
        out_.emit(Op::Throw, node, *out_.stringOf(node.text).index);
        return;
      case Syntax::Assign:
        emitValue(parts.back(), out_);
        for (const Node& target : std::span(parts).first(parts.size() - 1)) emitStore(target, out_);
        return finish(node, parts[0]);
      case Syntax::Update:
        emitUpdate(node, out_);
        return finish(node, parts[0]);
      default:
        emitValue(node, out_);
        return finish(node, node);
    }
  }

  Emitter out_;
  std::vector<Loop> loops_;  ///< Those of the function that is being compiled.
  std::size_t openTries_ = 0;
  std::vector<std::size_t> openHandlers_;  ///< Where the handlers of each enclosing `except` start.
};

}  // namespace

Program compileScript(std::string_view text) {
  return Compiler().script(parse(text));
}

}  // namespace ballrig::script::python
