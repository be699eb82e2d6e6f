#include <algorithm>
#include <span>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "script/code_writer.h"
#include "script/max/dialect.h"
#include "script/max/scopes.h"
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

class Compiler : CodeWriter {
 public:
  Compiler() : CodeWriter(Grammar::MaxScript) {}

  Program compileScript(const SyntaxNode& script) {
    cast_ = castOf(script);
    routine("", {}, script);
    scopes_.resolve(program(), cast_);
    return std::move(program());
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

  std::size_t routine(std::string_view name, std::span<const SyntaxNode> parameters, const SyntaxNode& body) {
    const std::size_t index = beginFunction({std::string(name)});
    auto outerLoops = std::exchange(loops_, {});
    scopes_.enterFunction();
    for (const SyntaxNode& parameter : parameters) {
      scopes_.addLocal(parameter);
      function().parameters.emplace_back(parameter.text);
    }
    statement(body);
    emit(Op::Return, body.kind == Syntax::Block && !body.children.empty() ? body.children.back() : body);
    function().locals = scopes_.leaveFunction();
    endFunction();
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
    constant(FunctionRef{routine(name.text, parameters, node.children.back()), false}, node);
    store(slot, node);
  }

  void declarations(const SyntaxNode& node) {
    for (const SyntaxNode& declaration : node.children) {
      if (&declaration != node.children.data()) emit(Op::Pop, declaration);
      const SyntaxNode& name = declaration.children.front();
      const bool given = declaration.children.size() > 1;
      given ? statement(declaration.children.back()) : constant({}, name);
      const Slot slot =
          node.kind == Syntax::Local ? scopes_.declareLocal(name) : scopes_.declareLasting(name);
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

  void choices(const SyntaxNode& node) {
    const bool compares = !node.children.empty() && node.children[0].kind != Syntax::Choice;
    const Slot subject{true, scopes_.reserve(1)};
    if (compares) {
      expression(node.children[0]);
      storeAndPop(subject, node);
    }
    std::vector<std::size_t> toEnd;
    for (const SyntaxNode& choice : std::span(node.children).subspan(compares ? 1 : 0)) {
      const bool labelled = choice.children.size() > 1;
      labelled ? expression(choice.children[0]) : constant(true, choice);
      if (labelled && compares) {
        load(subject, choice);
        binary(Operator::Equal, choice);
      }
      const std::size_t toNext = emit(Op::JumpUnless, choice);
      statement(choice.children.back());
      toEnd.push_back(emit(Op::Jump, choice));
      jumpHere(toNext);
    }
    constant({}, node);
    jumpHere(toEnd);
  }

  void attempt(const SyntaxNode& node) {
    const std::size_t toHandler = emit(Op::Try, node);
    statement(node.children[0]);
    emit(Op::EndTry, node);
    const std::size_t toEnd = emit(Op::Jump, node);
    jumpHere(toHandler);
    statement(node.children[1]);
    jumpHere(toEnd);
  }

  /// Compiles a loop, which leaves no value. `round` emits one iteration, and `advance` what `continue` goes
  /// to.
  void loop(const SyntaxNode& node, const auto& round, const auto& advance) {
    loops_.push_back({scopes_.reserve(3)});
    emit(Op::MarkLoop, node, loops_.back().heights);
    const std::size_t top = here();
    round();
    jumpHere(loops_.back().continues);
    advance();
    emit(Op::Jump, node, top);
    jumpHere(loops_.back().exits);
    loops_.pop_back();
  }
  void exitUnlessTrue(const SyntaxNode& at) { loops_.back().exits.push_back(emit(Op::JumpUnless, at)); }

  void whileLoop(const SyntaxNode& node) {
    const bool testsFirst = node.kind == Syntax::While;
    const auto test = [&] {
      expression(node.children[testsFirst ? 0 : 1]);
      exitUnlessTrue(node);
    };
    const auto round = [&] {
      if (testsFirst) test();
      statement(node.children[testsFirst ? 1 : 0]);
      emit(Op::Pop, node);
    };
    loop(node, round, [&] {
      if (!testsFirst) test();
    });
    constant({}, node);
  }

  /// `results` is the local for what is collected.
  void clauses(const SyntaxNode& node, std::size_t results) {
    for (std::size_t i = 0; i < node.children.size(); i += 2) {
      const std::string word = lowercase(node.children[i].text);
      const SyntaxNode& value = node.children[i + 1];
      i + 2 < node.children.size() ? expression(value) : statement(value);
      if (word == "while") exitUnlessTrue(value);
      if (word == "where") loops_.back().continues.push_back(emit(Op::JumpUnless, value));
      if (word == "do") emit(Op::Pop, value);
      if (word == "collect") emit(Op::Append, value, results);
    }
  }

  void forLoop(const SyntaxNode& node) {
    const bool each = node.kind == Syntax::ForEach;
    const std::vector<SyntaxNode>& words = node.children.back().children;
    const bool collects = lowercase(words[words.size() - 2].text) == "collect";
    const std::size_t range = scopes_.reserve(3);
    const Slot counter{true, range};
    const Slot items{true, scopes_.reserve(1)};
    const Slot results{true, scopes_.reserve(1)};
    for (std::size_t i = 0; i < 3; ++i) {
      !each&& i + 2 < node.children.size() ? expression(node.children[i + 1])
                                           : constant(std::int64_t{1}, node);
      storeAndPop({true, range + i}, node);
    }
    if (each) {
      expression(node.children[1]);
      storeAndPop(items, node);
    }
    collects ? static_cast<void>(emit(Op::MakeArray, node, 0)) : constant({}, node);
    storeAndPop(results, node);
    scopes_.enterLoop();
    const Slot variable = scopes_.addLocal(node.children[0]);
    const auto round = [&] {
      if (each) {
        load(items, node);
        emit(Op::GetProperty, node, static_cast<std::size_t>(Property::Count));
        storeAndPop({true, range + 1}, node);
      }
      emit(Op::InRange, node, range);
      exitUnlessTrue(node);
      if (each) load(items, node);
      load(counter, node);
      if (each) emit(Op::GetItem, node);
      storeAndPop(variable, node);
      clauses(node.children.back(), results.index);
    };
    loop(node, round, [&] {
      load(counter, node);
      load({true, range + 2}, node);
      binary(Operator::Add, node);
      storeAndPop(counter, node);
    });
    scopes_.leaveLoop();
    load(results, node);
  }

  void leaveLoop(const SyntaxNode& node) {
    if (loops_.empty()) throw InputError({"error.script_no_loop", {node.text}}, {.line = node.line});
    emit(Op::UnwindLoop, node, loops_.back().heights);
    (node.kind == Syntax::Exit ? loops_.back().exits : loops_.back().continues)
        .push_back(emit(Op::Jump, node));
  }

  /// Emits a Properties node, all but its last step. Returns that step's property, or nothing for an index.
  std::optional<Property> ownerOf(const SyntaxNode& node) {
    expression(node.children[0]);
    for (auto parts = std::span(node.children).subspan(1);;) {
      const SyntaxNode& part = parts.front();
      std::optional<Property> property;
      if (part.kind == Syntax::Index) {
        expression(part.children[0]);
        parts = parts.subspan(1);
      } else {
        property = takeProperty(parts);
      }
      if (parts.empty()) return property;
      getPart(property, part);
    }
  }
  void getPart(std::optional<Property> property, const SyntaxNode& at) {
    property ? emit(Op::GetProperty, at, static_cast<std::size_t>(*property)) : emit(Op::GetItem, at);
  }

  void assignment(const SyntaxNode& node) {
    const SyntaxNode& target = node.children[0];
    const SyntaxNode& sign = node.children[1];
    const bool part = target.kind == Syntax::Properties;
    if (!part && target.kind != Syntax::Name)
      throw InputError({"error.script_target", {excerpt(target.text)}}, {.line = node.line});
    const std::optional<Property> property = part ? ownerOf(target) : std::nullopt;
    if (sign.text != "=" && part) {
      emit(Op::Duplicate, node, property ? 1 : 2);
      getPart(property, node);
    } else if (sign.text != "=") {
      expression(target);
    }
    expression(node.children[2]);
    if (sign.text != "=") binary(sign.text.substr(0, 1), sign);
    if (!part) return store(scopes_.toAssign(target), node);
    program().setsComponents = true;
    property ? emit(Op::SetProperty, node, static_cast<std::size_t>(*property)) : emit(Op::SetItem, node);
  }

  void binary(Operator sign, const SyntaxNode& at) { emit(Op::Binary, at, static_cast<std::size_t>(sign)); }
  void binary(std::string_view sign, const SyntaxNode& at) {
    binary(static_cast<Operator>(std::ranges::find(kOperatorSigns, sign) - kOperatorSigns.begin()), at);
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
      binary(sign.text, sign);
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
        emit(Op::Convert, *part, static_cast<std::size_t>(conversionNamed(*part)));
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

  void stringLiteral(const SyntaxNode& node) {
    // A #name ignores case, as a string does not.
    const std::string text = node.text.starts_with('#') ? lowercase(node.text) : std::string(node.text);
    const auto entry = stringIndexes_.try_emplace(text, program().strings.size());
    if (entry.second) {
      std::size_t blanks = 0;
      for (std::size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2U : 1U)
        blanks += text[i] == '%' ? 1U : 0U;
      program().strings.push_back({blanks, cast_.objectNamed(text)});
    }
    constant(String{entry.first->second}, node);
  }

  void nameOrObject(const SyntaxNode& node) {
    const bool selection = isAmong("selection $selection", node.text);
    if (node.kind == Syntax::Name && !selection) return load(scopes_.toRead(node), node);
    constant(cast_.objectNamed(node.text), node);
    if (selection) emit(Op::MakeArray, node, 1);
  }

  void expression(const SyntaxNode& node) {
    const auto then = [&](Op op) {
      for (const SyntaxNode& child : node.children) expression(child);
      emit(op, node, node.children.size());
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
      case Syntax::DoWhile:
        return whileLoop(node);
      case Syntax::For:
      case Syntax::ForEach:
        return forLoop(node);
      case Syntax::Case:
        return choices(node);
      case Syntax::Try:
        return attempt(node);
      case Syntax::Throw:
        return then(Op::Throw);
      case Syntax::InCoordinates:
        if (node.children.size() > 1) {
          expression(node.children[0]);
          emit(Op::PopFloor, node);
        }
        return expression(node.children.back());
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
      case Syntax::Array:
        return then(Op::MakeArray);
      case Syntax::Properties:
        return getPart(ownerOf(node), node.children.back());
      case Syntax::Name:
      case Syntax::Object:
        return nameOrObject(node);
      case Syntax::Time:
        return timeLiteral(node);
      case Syntax::Number:
        return number(node.text, node);
      case Syntax::String:
        return stringLiteral(node);
      case Syntax::Clauses:
      case Syntax::Choice:
      case Syntax::Index:
      case Syntax::Declaration:
      case Syntax::Prefix:
      case Syntax::Sign:
        return;  // Their parents handle these.
    }
  }

  Cast cast_;
  Scopes scopes_;
  std::map<std::string, std::size_t> stringIndexes_;
  std::vector<Loop> loops_;
};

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

Program compileMaxScript(std::string_view text) {
  try {
    return Compiler().compileScript(parse(text));
  } catch (const InputError& error) {
    if (!mayHaveLostHyphen(text, error.where().line)) throw;
    throw InputError({"error.script_hyphen", {Argument::nested(error.message())}}, error.where());
  }
}

}  // namespace ballrig::script
