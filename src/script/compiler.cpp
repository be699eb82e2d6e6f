#include <algorithm>
#include <span>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "script/operators.h"
#include "script/program.h"
#include "script/scopes.h"

namespace ballrig::script {

namespace {

/// The index of a word in a list. Throws InputError with `errorId`, the word and the nearest known one.
std::size_t indexAmong(std::span<const std::string_view> known, const SyntaxNode& word, const char* errorId) {
  const auto found = std::ranges::find(known, lowercase(word.text));
  if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
  const std::vector<std::string> names(known.begin(), known.end());
  throw InputError({errorId, {excerpt(word.text), nearestName(excerpt(word.text), names)}},
                   {.line = word.line});
}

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

double literalNumber(std::string_view text, std::size_t line) {
  const auto number = parseNumber(text);
  if (!number) throw InputError({"error.script_number", {excerpt(text)}}, {.line = line});
  return *number;
}

class Compiler {
 public:
  Program compileScript(const SyntaxNode& script) {
    function("", {}, script);
    scopes_.resolve(program_);
    return std::move(program_);
  }

 private:
  struct Loop {
    std::size_t heights;  ///< See Op::MarkLoop.
    std::vector<std::size_t> exits{};
    std::vector<std::size_t> continues{};
  };

  /// An operator that is waiting for its right operand.
  struct Pending {
    const SyntaxNode* sign;
    std::size_t jump;
  };

  std::size_t emit(Op op, const SyntaxNode& at, std::size_t a = 0) {
    code_.push_back({op, static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(at.line)});
    return code_.size() - 1;
  }
  void jumpHere(std::size_t jump) { code_[jump].a = static_cast<std::uint32_t>(code_.size()); }
  void constant(const Value& value, const SyntaxNode& at) {
    emit(Op::Constant, at, program_.constants.size());
    program_.constants.push_back(value);
  }
  void load(const Slot& slot, const SyntaxNode& at) {
    emit(slot.local ? Op::LoadLocal : Op::LoadGlobal, at, slot.index);
  }
  void store(const Slot& slot, const SyntaxNode& at) {
    emit(slot.local ? Op::StoreLocal : Op::StoreGlobal, at, slot.index);
  }
  void storeAndPop(const Slot& slot, const SyntaxNode& at) {
    store(slot, at);
    emit(Op::Pop, at);
  }

  std::size_t function(std::string_view name, std::span<const SyntaxNode> parameters,
                       const SyntaxNode& body) {
    const std::size_t index = program_.functions.size();
    program_.functions.push_back({std::string(name)});
    auto outerCode = std::exchange(code_, {});
    auto outerLoops = std::exchange(loops_, {});
    scopes_.enterFunction();
    for (const SyntaxNode& parameter : parameters) {
      scopes_.addLocal(parameter);
      program_.functions[index].parameters.emplace_back(parameter.text);
    }
    statement(body);
    emit(Op::Return, body.kind == Syntax::Block && !body.children.empty() ? body.children.back() : body);
    program_.functions[index].locals = scopes_.leaveFunction();
    program_.functions[index].code = std::exchange(code_, std::move(outerCode));
    loops_ = std::move(outerLoops);
    return index;
  }

  /// An expression whose value the editor shows, unless its parts show their own.
  void statement(const SyntaxNode& node) {
    expression(node);
    if (node.kind >= Syntax::AtTime) emit(Op::Show, node);
  }

  void block(const SyntaxNode& node) {
    if (node.children.empty()) constant({}, node);
    for (const SyntaxNode& child : node.children) {
      if (&child != node.children.data()) emit(Op::Pop, child);
      statement(child);
    }
  }

  void definition(const SyntaxNode& node) {
    const SyntaxNode& name = node.children.front();
    const Slot slot = scopes_.declareGlobal(name);
    const auto parameters = std::span(node.children).subspan(1, node.children.size() - 2);
    constant(FunctionRef{function(name.text, parameters, node.children.back()), false}, node);
    store(slot, node);
  }

  void declarations(const SyntaxNode& node) {
    for (const SyntaxNode& declaration : node.children) {
      if (&declaration != node.children.data()) emit(Op::Pop, declaration);
      const SyntaxNode& name = declaration.children.front();
      const bool given = declaration.children.size() > 1;
      given ? statement(declaration.children.back()) : constant({}, name);
      const Slot slot = node.kind == Syntax::Local ? scopes_.declareLocal(name) : scopes_.declareGlobal(name);
      if (given || node.kind == Syntax::Local) store(slot, name);
      if (given) emit(Op::Show, name);
    }
  }

  void conditional(const SyntaxNode& node) {
    expression(node.children[0]);
    emit(Op::Show, node);
    const std::size_t toElse = emit(Op::JumpUnless, node);
    statement(node.children[1]);
    const std::size_t toEnd = emit(Op::Jump, node);
    jumpHere(toElse);
    node.children.size() > 2 ? statement(node.children[2]) : constant({}, node);
    jumpHere(toEnd);
  }

  /// Compiles a loop. `test` emits the condition, and `advance` the code that runs after each iteration.
  void loop(const SyntaxNode& node, const auto& test, const auto& advance) {
    loops_.push_back({scopes_.reserve(2)});
    emit(Op::MarkLoop, node, loops_.back().heights);
    const std::size_t top = code_.size();
    test();
    loops_.back().exits.push_back(emit(Op::JumpUnless, node));
    statement(node.children.back());
    emit(Op::Pop, node);
    for (const std::size_t jump : loops_.back().continues) jumpHere(jump);
    advance();
    emit(Op::Jump, node, top);
    for (const std::size_t jump : loops_.back().exits) jumpHere(jump);
    loops_.pop_back();
    constant({}, node);
  }

  void forLoop(const SyntaxNode& node) {
    const std::size_t range = scopes_.reserve(3);
    for (std::size_t i = 0; i < 3; ++i) {
      i + 2 < node.children.size() ? expression(node.children[i + 1]) : constant(std::int64_t{1}, node);
      storeAndPop({true, range + i}, node);
    }
    const Slot variable = scopes_.addLocal(node.children[0]);
    const auto test = [&] {
      load({true, range}, node);
      storeAndPop(variable, node);
      emit(Op::InRange, node, range);
    };
    loop(node, test, [&] {
      load({true, range}, node);
      load({true, range + 2}, node);
      emit(Op::Binary, node, static_cast<std::size_t>(Operator::Add));
      storeAndPop({true, range}, node);
    });
    scopes_.removeLocal(node.children[0]);
  }

  void leaveLoop(const SyntaxNode& node) {
    if (loops_.empty()) throw InputError({"error.script_no_loop", {node.text}}, {.line = node.line});
    emit(Op::UnwindLoop, node, loops_.back().heights);
    (node.kind == Syntax::Exit ? loops_.back().exits : loops_.back().continues)
        .push_back(emit(Op::Jump, node));
  }

  void assignment(const SyntaxNode& node) {
    const SyntaxNode& target = node.children[0];
    const SyntaxNode& sign = node.children[1];
    const bool part = target.kind == Syntax::Properties && target.children.size() == 2;
    const SyntaxNode& name = part ? target.children[0] : target;
    if (name.kind != Syntax::Name)
      throw InputError({"error.script_target", {excerpt(target.text)}}, {.line = node.line});
    if (sign.text != "=") expression(target);
    expression(node.children[2]);
    if (sign.text != "=") binary({Syntax::Sign, sign.text.substr(0, 1), sign.line});
    if (!part) return store(scopes_.toAssign(name), node);
    const Slot owner = scopes_.toRead(name);
    load(owner, node);
    emit(Op::SetProperty, node, indexAmong(kPropertyNames, target.children[1], "error.script_property"));
    storeAndPop(owner, node);
  }

  void binary(const SyntaxNode& sign) {
    emit(Op::Binary, sign, indexAmong(kOperatorSigns, sign, "error.script_name"));
  }

  /// `and` and `or` skip their right side where the left one decides. Returns the jump to patch at their end.
  std::size_t beginShortCircuit(const SyntaxNode& sign, bool isOr) {
    if (!isOr) emit(Op::Not, sign);
    const std::size_t toRight = emit(Op::JumpUnless, sign);
    constant(isOr, sign);
    const std::size_t toEnd = emit(Op::Jump, sign);
    jumpHere(toRight);
    return toEnd;
  }

  void finish(const Pending& pending) {
    const SyntaxNode& sign = *pending.sign;
    if (sign.kind == Syntax::Prefix) {
      emit(sign.text == "-" ? Op::Negate : Op::Not, sign);
    } else if (precedenceOf(sign) <= 2) {
      jumpHere(pending.jump);
    } else {
      binary(sign);
    }
  }

  /// The shunting-yard algorithm, which needs no recursion however long the formula.
  void formula(const SyntaxNode& node) {
    std::vector<Pending> waiting;
    const auto finishDownTo = [&](int precedence) {
      for (; !waiting.empty() && precedenceOf(*waiting.back().sign) >= precedence; waiting.pop_back())
        finish(waiting.back());
    };
    for (auto part = node.children.begin(); part != node.children.end(); ++part) {
      if (part->kind == Syntax::Prefix) {
        waiting.push_back({&*part, 0});
      } else if (part->kind != Syntax::Sign) {
        expression(*part);
      } else if (const int precedence = precedenceOf(*part); lowercase(part->text) == "as") {
        finishDownTo(precedence);
        ++part;
        emit(Op::Convert, *part, indexAmong(kConversionNames, *part, "error.script_conversion"));
      } else {
        finishDownTo(part->text == "^" ? precedence + 1 : precedence);
        waiting.push_back({&*part, precedence <= 2 ? beginShortCircuit(*part, precedence == 1) : 0});
      }
    }
    finishDownTo(0);
  }

  void call(const SyntaxNode& node) {
    // Empty brackets are a call with no arguments.
    const SyntaxNode& last = node.children.back();
    const bool bare = node.children.size() == 2 && last.kind == Syntax::Block && last.children.empty();
    const std::size_t count = bare ? 0 : node.children.size() - 1;
    for (const SyntaxNode& part : std::span(node.children).first(count + 1)) expression(part);
    emit(Op::Call, node, count);
  }

  void timeLiteral(const SyntaxNode& node) {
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
    constant(seconds, node);
    constant(frames, node);
    emit(Op::TimeLiteral, node);
  }

  void expression(const SyntaxNode& node) {
    const auto then = [&](Op op) {
      for (const SyntaxNode& child : node.children) expression(child);
      emit(op, node);
    };
    switch (node.kind) {
      case Syntax::Block:
        return block(node);
      case Syntax::Function:
        return definition(node);
      case Syntax::Local:
      case Syntax::Global:
        return declarations(node);
      case Syntax::If:
        return conditional(node);
      case Syntax::While:
        return loop(
            node, [&] { expression(node.children[0]); }, [] {});
      case Syntax::For:
        return forLoop(node);
      case Syntax::Return:
        then(Op::Show);
        emit(Op::Return, node);
        return;
      case Syntax::Exit:
      case Syntax::Continue:
        return leaveLoop(node);
      case Syntax::AtTime:
        expression(node.children[0]);
        emit(Op::PushTime, node);
        expression(node.children[1]);
        emit(Op::PopTime, node);
        return;
      case Syntax::Assignment:
        return assignment(node);
      case Syntax::Formula:
        return formula(node);
      case Syntax::Call:
        return call(node);
      case Syntax::Negative:
        return then(Op::Negate);
      case Syntax::Point:
        return then(Op::MakePoint);
      case Syntax::Properties:
        expression(node.children[0]);
        for (const SyntaxNode& name : std::span(node.children).subspan(1))
          emit(Op::GetProperty, name, indexAmong(kPropertyNames, name, "error.script_property"));
        return;
      case Syntax::Name:
        return load(scopes_.toRead(node), node);
      case Syntax::Time:
        return timeLiteral(node);
      case Syntax::Number: {
        const double number = literalNumber(node.text, node.line);
        return constant(
            node.text.find_first_of(".eE") == std::string_view::npos ? wholeNumber(number) : Value(number),
            node);
      }
      case Syntax::Object:
        return constant(SceneObject{}, node);
      case Syntax::String:
        return constant(String{}, node);
      case Syntax::Declaration:
      case Syntax::Prefix:
      case Syntax::Sign:
        return;  // Their parents handle these.
    }
  }

  Program program_;
  Scopes scopes_;
  std::vector<Instruction> code_;  ///< Of the function that is being compiled.
  std::vector<Loop> loops_;
};

}  // namespace

Program compile(std::string_view text) {
  return Compiler().compileScript(parse(text));
}

}  // namespace ballrig::script
