#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "base/strings.h"
#include "script/machine.h"
#include "script/python/dialect.h"
#include "script/python/emitter.h"
#include "script/python/errors.h"
#include "script/python/natives.h"
#include "script/python/operators.h"
#include "script/words.h"

namespace ballrig::script::python {

namespace {

/// Python's own limit, so that a script which runs here runs in Blender.
constexpr std::size_t kMostCalls = 980;
constexpr std::string_view kRollUsage = "def roll(rotation, before, after):";

/// An error that was caught, and the line that raised it.
struct Caught {
  Raised error;
  std::size_t line;
};

/// The family of errors, narrower than Exception, that an `except` may name in its place.
std::string_view familyOf(std::string_view error) {
  if (error == kZeroDivision || error == "OverflowError") return "ArithmeticError";
  if (error == "IndexError" || error == "KeyError") return "LookupError";
  return error == "UnboundLocalError" ? "NameError" : error;
}

bool catches(std::string_view errors, std::string_view raised) {
  return isOneOf(errors, raised) || isOneOf(errors, familyOf(raised)) || isOneOf(errors, "Exception") ||
         isOneOf(errors, "BaseException");
}

std::string usageOf(const Function& function) {
  return excerpt(fmt::format("{}({})", function.name, listed(function.parameters)));
}

/// One run of a script: its text, or one call of its `roll`.
class Run : Machine<script::Call> {
 public:
  explicit Run(const RunContext& context) : Machine(context), runtime_{program_, heap_, steps_} {
    constexpr std::size_t kUsualValues = 24;
    stack_.reserve(kUsualValues);
    heap_.collect(globals_);
  }

  Outcome ofText(const ScriptScene& scene, const Progress& progress) {
    globals_[kLastRotationSlot] = scene.firstRotation();
    stack_.emplace_back();
    enter(0, 1);
    proceed(progress, false);
    checkRoll();
    return {scene.firstRotation(), steps_, 0};
  }

  Outcome ofRoll(const ScriptScene& scene, double frame, const Progress& progress) {
    // Once the ball is undefined it stays so.
    if (const auto last = std::get<glm::dquat>(globals_[kLastRotationSlot]);
        std::isfinite(glm::length(last))) {
      checkRoll();
      stack_ = {globals_[kRollSlot], last, ballAt(scene, frame - 1), ballAt(scene, frame)};
      callOwn(1, {});
      globals_[kLastRotationSlot] =
          proceed(progress, true) ? result() : kNoRotation * std::numeric_limits<double>::quiet_NaN();
    }
    return {std::get<glm::dquat>(globals_[kLastRotationSlot]), steps_, frame};
  }

 private:
  /// Returns false if the script has divided by zero and `mayDivideByZero`.
  bool proceed(const Progress& progress, bool mayDivideByZero) {
    bool isDefined = true;
    runToEnd(
        progress, [this](const Instruction& instruction, script::Call& call) { execute(instruction, call); },
        [&](const Fault& fault) {
          const auto& raised = dynamic_cast<const Raised&>(fault);
          if (!handlers_.empty()) return catchHere(raised);
          if (!mayDivideByZero || raised.name != kZeroDivision) return false;
          calls_.clear();
          isDefined = false;
          return true;
        });
    return isDefined;
  }

  bool catchHere(const Raised& raised) {
    const Caught& caught = caught_.emplace(Caught{raised, line_});
    goToHandler();
    caughtBy_.insert_or_assign({calls_.size(), calls_.back().next}, caught);
    return true;
  }

  void checkRoll() const {
    const auto* roll = std::get_if<FunctionRef>(&globals_[kRollSlot]);
    if (roll == nullptr || roll->builtIn)
      throw InputError({"error.python_no_roll", {kRollUsage}}, {.line = program_.functions.back().line});
    const Function& function = program_.functions[roll->index];
    if (function.parameters.size() < 3 || function.parameters.size() > 3 + function.defaults.size())
      throw InputError({"error.python_no_roll", {kRollUsage}}, {.line = function.line});
  }

  Value ballAt(const ScriptScene& scene, double frame) {
    const std::array<Value, 3> fields{scene.positionAt(frame), scene.radiusAt(frame), wholeNumber(frame)};
    return heap_.newArray(fields, ArrayKind::Ball);
  }

  [[nodiscard]] glm::dquat result() const {
    if (const std::optional<glm::dquat> rotation = ifRotation(top(), heap_)) return *rotation;
    const Type type = typeOf(top());
    throw InputError({type == Type::None ? "error.python_no_return" : "error.python_result", {nameOf(type)}},
                     {.line = line_});
  }

  void execute(const Instruction& instruction, script::Call& call) {
    const std::size_t a = instruction.a;
    switch (instruction.op) {
      case Op::LoadGlobal:
        if (std::holds_alternative<Unset>(globals_[a])) refuseGlobal(a, call);
        return stack_.push_back(globals_[a]);
      case Op::LoadLocal:
        if (std::holds_alternative<Unset>(stack_[call.base + a]))
          throw Raised("UnboundLocalError",
                       {"error.python_local", {excerpt(program_.functions[call.function].localNames[a])}});
        return stack_.push_back(stack_[call.base + a]);
      case Op::GetProperty:
        stack_.back() = attributeOf(stack_.back(), program_.members[a], runtime_);
        return;
      case Op::SetProperty:
        heap_.share(below(1));
        setAttribute(stack_.back(), program_.members[a], below(1), runtime_);
        return stack_.pop_back();
      case Op::GetItem:
        return replaceTop(2, itemOf(top(1), placeOf(top(), lengthOf(top(1), heap_)), heap_));
      case Op::SetItem:
        heap_.share(below(2));
        setItem(below(1), top(), below(2), heap_);
        return stack_.resize(stack_.size() - 2);
      case Op::Slice:
        return replaceTop(4, sliceOf(top(3), std::span(stack_).last<3>(), runtime_));
      case Op::MakeTuple:
        std::get<Array>(stack_.back()).kind = ArrayKind::Tuple;
        return;
      case Op::Extend:
        return extend(std::get<Array>(stack_[call.base + a]), pop(), runtime_);
      case Op::Unpack:
        return unpack(a, std::nullopt);
      case Op::UnpackRest:
        return unpack(a, static_cast<std::size_t>(wholeOf(pop())));
      case Op::Next:
        return next(call, call.base + a);
      case Op::Negate:
        stack_.back() = negated(stack_.back(), runtime_);
        return;
      case Op::Not:
        stack_.back() = !isTrue(top(), runtime_);
        return;
      case Op::Binary:
        below(1) = applied(static_cast<Operator>(a), below(1), stack_.back(), runtime_);
        return stack_.pop_back();
      case Op::Update:
        below(1) = updated(static_cast<Operator>(a), below(1), stack_.back(), runtime_);
        return stack_.pop_back();
      case Op::JumpUnless:
        if (!isTrue(pop(), runtime_)) call.next = a;
        return;
      case Op::Call:
        return callAt(program_.callSites[a]);
      case Op::Return:
        dropOwnHandlers();
        replaceCall(call.base, stack_.back());
        return calls_.pop_back();
      case Op::Try:
        return handlers_.push_back({a, calls_.size(), stack_.size()});
      case Op::Catches:
        stack_.emplace_back(caught_ && catches(program_.strings[a].text, caught_->error.name));
        return;
      case Op::Throw:
        return raise(program_.strings[a].text);
      case Op::Recall:
        if (const auto own = caughtBy_.find({calls_.size(), a}); own != caughtBy_.end())
          caught_ = own->second;
        return;
      case Op::Refuse:
        throw InputError(program_.refusals[a]);
      default:
        return executeCommon(instruction, call);
    }
  }

  [[noreturn]] void refuseGlobal(std::size_t slot, const script::Call& call) const {
    std::vector<std::string> known = program_.functions[call.function].localNames;
    for (const Function& function : program_.functions) {
      for (const Instruction& instruction : function.code) {
        if (instruction.op == Op::StoreGlobal) known.push_back(program_.globals[instruction.a].name);
      }
      runtime_.steps += function.code.size();
    }
    std::erase(known, "");
    const Message message = unknownName(program_.globals[slot].name, std::move(known));
    if (isBeyondUs(Error(message))) throw InputError(message);
    throw Raised("NameError", message);
  }

  /// With no name, it passes on the error that was last caught.
  [[noreturn]] void raise(const std::string& name) {
    if (!name.empty() || !caught_) throw Raised(name, {"error.script_thrown"});
    line_ = caught_->line;
    throw Raised(caught_->error);
  }

  /// Pushes the items of the top value, the first on top. The one at `rest` is a list of all that are spare.
  void unpack(std::size_t count, std::optional<std::size_t> rest) {
    std::vector<Value> items = itemsOf(top(), runtime_);
    if (rest ? items.size() + 1 < count : items.size() != count)
      throw Raised("ValueError", {"error.python_unpack", {count, items.size()}});
    if (rest) {
      const auto first = items.begin() + static_cast<std::ptrdiff_t>(*rest);
      const auto last = items.end() - static_cast<std::ptrdiff_t>(count - *rest - 1);
      const Array spare = heap_.newArray({first, last});
      items.insert(items.erase(first, last), spare);
    }
    stack_.insert(stack_.end(), items.rbegin(), items.rend());
  }

  void next(script::Call& call, std::size_t slot) {
    const Value& sequence = heap_.plain(stack_[slot]);
    auto& done = std::get<std::int64_t>(stack_[slot + 1]);
    if (static_cast<std::size_t>(done) >= lengthOf(sequence, heap_)) return;
    stack_.push_back(itemOf(sequence, static_cast<std::size_t>(done++), heap_));
    ++call.next;
  }

  void callAt(const CallSite& site) {
    const std::size_t first = stack_.size() - site.values - site.names.size();
    if (site.spreads) {
      const std::vector<Value> items = itemsOf(stack_[first], runtime_);
      stack_.insert(stack_.erase(stack_.begin() + static_cast<std::ptrdiff_t>(first)), items.begin(),
                    items.end());
    }
    Value& callee = stack_[first - 1];
    if (site.member) {
      const Member& member = program_.members[*site.member];
      const Native* method = nativeOf(member, typeOf(heap_.plain(callee)));
      if (method != nullptr && method->isFunction())
        return callNative(*method, first, method->hasObject() ? first - 1 : first, site.names);
      callee = attributeOf(callee, member, runtime_);
      if (typeOf(heap_.plain(callee)) != Type::Function)
        throw InputError({"error.python_property", {member.name}});
    }
    const auto* function = std::get_if<FunctionRef>(&callee);
    if (function == nullptr)
      throw InputError({"error.python_not_function", {nameOf(typeOf(heap_.plain(callee)))}});
    if (!function->builtIn) return callOwn(first, site.names);
    // A method may be called through its class, as in `Vector.cross(a, b)`.
    const Native& native = natives()[function->index];
    if (native.hasObject() && first < stack_.size() && typeOf(heap_.plain(stack_[first])) != native.owner)
      refuseTypeOf(heap_.plain(stack_[first]), nameOf(native.owner));
    callNative(native, first, first, site.names);
  }

  /// Its arguments are on the stack from `firstGiven`, and its result goes just before `first`.
  void callNative(const Native& native, std::size_t first, std::size_t firstGiven,
                  std::span<const std::string> names) {
    const std::span<Value> given = std::span(stack_).subspan(firstGiven);
    const std::size_t objects = native.hasObject() ? 1 : 0;
    if (!names.empty() && !native.takesNames) {
      if (native.owner == Type::BuiltIns)
        refuseAsLacking(fmt::format("{}({}=…)", native.name(), excerpt(names[0])));
      throw InputError({"error.python_keyword", {native.usage, excerpt(names[0])}});
    }
    if (given.size() < objects + native.fewest ||
        (given.size() > objects + native.most && native.most != kAnyNumber))
      throw InputError({"error.python_arguments", {native.usage, stack_.size() - first}});
    replaceCall(first, native.call({given, runtime_, names}));
  }

  void callOwn(std::size_t first, std::span<const std::string> names) {
    const std::size_t index = std::get<FunctionRef>(stack_[first - 1]).index;
    const Function& function = program_.functions[index];
    const std::size_t count = stack_.size() - first;
    if (count > function.parameters.size())
      throw InputError({"error.python_arguments", {usageOf(function), count}});
    checkDepth(function, kMostCalls);
    for (Value& argument : std::span(stack_).last(count)) heap_.share(argument);
    const std::vector<Value> named(stack_.end() - std::ssize(names), stack_.end());
    stack_.resize(stack_.size() - names.size());
    enter(index, first);
    for (std::size_t i = 0; i < names.size(); ++i) {
      const auto place = static_cast<std::size_t>(std::ranges::find(function.parameters, names[i]) -
                                                  function.parameters.begin());
      if (place == function.parameters.size() || stack_[first + place] != Value(Unset()))
        throw InputError({"error.python_keyword", {usageOf(function), excerpt(names[i])}});
      stack_[first + place] = named[i];
      steps_ += place;
    }
    const std::size_t required = function.parameters.size() - function.defaults.size();
    for (std::size_t i = count - names.size(); i < function.parameters.size(); ++i) {
      if (!std::holds_alternative<Unset>(stack_[first + i])) continue;
      if (i < required) throw InputError({"error.python_arguments", {usageOf(function), count}});
      stack_[first + i] = globals_[function.defaults[i - required]];
    }
  }

  void enter(std::size_t function, std::size_t base) {
    steps_ += program_.functions[function].locals / 8;
    stack_.resize(base + program_.functions[function].locals, Unset());
    calls_.push_back({function, base});
  }

  Runtime runtime_;
  std::optional<Caught> caught_;
  /// By the depth of the call and the place of the `except` that it went to.
  std::map<std::pair<std::size_t, std::size_t>, Caught> caughtBy_;
};

}  // namespace

Outcome runFrame(const RunContext& context, double frame, const Progress& progress) {
  return frame == 0 ? Run(context).ofText(context.scene, progress)
                    : Run(context).ofRoll(context.scene, frame, progress);
}

LineValue describe(const Value& value, const Program& program, const Heap& heap) {
  const Type type = typeOf(value);
  LineValue described{textOf(value, program, heap)};
  if (type == Type::Int || type == Type::Float) described.number = floatOf(value);
  if (type == Type::Vector) described.vector = vectorOf(value, heap, lengthOf(value, heap));
  described.rotation = type == Type::Quaternion ? std::get<glm::dquat>(value) : ifRotation(value, heap);
  return described;
}

}  // namespace ballrig::script::python
