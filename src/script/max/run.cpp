#include <cmath>

#include "base/limits.h"
#include "base/strings.h"
#include "script/faults.h"
#include "script/machine.h"
#include "script/max/built_ins.h"
#include "script/max/dialect.h"
#include "script/max/operators.h"

namespace ballrig::script {

namespace {

glm::dquat controllerRotation(const Value& value, std::size_t line, const Program& program) {
  if (const auto* callee = std::get_if<FunctionRef>(&value); callee != nullptr && !callee->builtIn) {
    const Function& function = program.functions[callee->index];
    throw InputError({"error.script_uncalled",
                      {function.name,
                       function.parameters.size() == 1 ? function.name + " currentTime" : function.usage()}},
                     {.line = line});
  }
  if (!isRotation(value) || glm::length(quatOf(value)) == 0)
    throw InputError({"error.script_result", {toText(value)}}, {.line = line});
  const glm::dquat quat = quatOf(value);
  return glm::conjugate(quat) / glm::length(quat);
}

/// Its arguments, unchanged, are on the stack just before its locals.
struct ActiveCall : Call {
  std::size_t timeDepth;  ///< How many `at time` contexts were open when it began.
  std::size_t firstCell;  ///< Those in the Heap from here on are its own.
  bool madeCalls = false;
  Dependencies dependencies{};
};

/// One run of a script, at one frame.
class Run : Machine<ActiveCall> {
 public:
  Run(const RunContext& context, double frame)
      : Machine(context),
        clock_(context.clock),
        scene_(context.scene),
        cache_(context.cache),
        frames_{frame} {
    for (std::size_t slot = 0; slot < globals_.size(); ++slot) {
      if (!program_.globals[slot].lasts) globals_[slot] = program_.globals[slot].initial;
    }
    const auto wholeIfExact = [](double number) {
      return number == std::floor(number) ? wholeNumber(number) : Value(number);
    };
    const std::array<Value, kControllerNames.size()> given{
        frame,
        frame / clock_.fps,
        wholeNumber(std::round(clock_.ticksOf({frame}))),
        clock_.lastFrame > 0 ? frame / clock_.lastFrame : 0.0,
        Time{frame},
        Interval{{0}, {clock_.lastFrame}},
        wholeIfExact(clock_.fps),
        wholeIfExact(clock_.ticksOf({1}))};
    std::ranges::copy(given, globals_.begin());
    heap_.collect(globals_);
    enter(0, 0);
  }

  Outcome toEnd(const Progress& progress) {
    runToEnd(
        progress, [this](const Instruction& instruction, ActiveCall& call) { execute(instruction, call); },
        [this](const Fault& /*fault*/) { return recover(); });
    return {controllerRotation(top(), line_, program_), steps_, latestRead_};
  }

 private:
  bool recover() {
    if (handlers_.empty()) return false;
    while (calls_.size() > handlers_.back().calls) endCall();
    frames_.resize(handlers_.back().times);
    goToHandler();
    return true;
  }

  void execute(const Instruction& instruction, ActiveCall& call) {
    const std::size_t a = instruction.a;
    switch (instruction.op) {
      case Op::TimeLiteral: {
        const double frames = numberOf(pop());
        stack_.back() = clock_.timeOf(frames + numberOf(stack_.back()) * clock_.fps);
        return;
      }
      case Op::CurrentTime:
        stack_.emplace_back(Time{frameFor(call)});
        return;
      case Op::LoadGlobal:
        if (std::holds_alternative<Unset>(globals_[a]))
          throw InputError({"error.script_unset", {excerpt(program_.globals[a].name)}});
        if (calls_.size() > 1) call.dependencies.noteGlobal(a, heap_.plain(globals_[a]));
        return stack_.push_back(globals_[a]);
      case Op::LoadLocal:
        return stack_.push_back(stack_[call.base + a]);
      case Op::StoreGlobal:
        call.dependencies.unrepeatable = true;
        return executeCommon(instruction, call);
      case Op::GetProperty:
        stack_.back() = property(top(), static_cast<Property>(a), call);
        return;
      case Op::SetProperty:
        setPart(below(1), static_cast<Property>(a), call);
        return replaceTop(2, stack_.back());
      case Op::GetItem:
        return replaceTop(2, item(top(1), top()));
      case Op::SetItem:
        if (const auto* array = std::get_if<Array>(&top(2))) {
          heap_.share(stack_.back());
          heap_.put(*array, placeOf(top(1)), stack_.back());
        } else {
          setPart(below(2), propertyAt(top(2), top(1)), call);
        }
        return replaceTop(3, stack_.back());

      case Op::MakePoint:
        if (a == 2) return replaceTop(2, glm::dvec2(numberOf(top(1)), numberOf(top())));
        return replaceTop(3, glm::dvec3(numberOf(top(2)), numberOf(top(1)), numberOf(top())));

      case Op::Negate:
        stack_.back() = negated(top());
        return;
      case Op::Not:
        stack_.back() = !truthOf(top());
        return;
      case Op::Binary:
        below(1) = applied(static_cast<Operator>(a), top(1), top(), clock_);
        return stack_.pop_back();
      case Op::Convert:
        stack_.back() = converted(top(), static_cast<Conversion>(a), clock_);
        return;
      case Op::Call:
        return callFunction(a);
      case Op::Return:
        return leave();

      case Op::JumpUnless:
        if (!truthOf(pop())) call.next = a;
        return;

      case Op::PushTime:
        return pushTime(framesOf(pop()));
      case Op::PopTime:
        return frames_.pop_back();
      case Op::PopFloor:
        if (top() != Value(SceneObject::Floor)) refuseAsLacking("in coordsys " + typeName(top()));
        return stack_.pop_back();
      case Op::Try:
        return handlers_.push_back({a, calls_.size(), stack_.size(), frames_.size()});
      case Op::Throw:
        throw Fault({"error.script_thrown"});
      case Op::MarkLoop:
        stack_[call.base + a + 2] = static_cast<std::int64_t>(handlers_.size());
        stack_[call.base + a] = static_cast<std::int64_t>(stack_.size());
        stack_[call.base + a + 1] = static_cast<std::int64_t>(frames_.size());
        return;
      case Op::UnwindLoop:
        handlers_.resize(static_cast<std::size_t>(std::get<std::int64_t>(stack_[call.base + a + 2])));
        frames_.resize(static_cast<std::size_t>(std::get<std::int64_t>(stack_[call.base + a + 1])));
        return stack_.resize(static_cast<std::size_t>(std::get<std::int64_t>(stack_[call.base + a])));
      case Op::InRange: {
        const auto local = [&](std::size_t i) { return framesOf(heap_.plain(stack_[call.base + a + i])); };
        const double toGo = local(1) - local(0);
        stack_.emplace_back(local(2) < 0 ? toGo <= 0 : toGo >= 0);
        return;
      }
      default:
        return executeCommon(instruction, call);
    }
  }

  void pushTime(double frame) {
    if (!std::isfinite(frame)) throw InputError({"error.script_type", {"time", toText(frame)}});
    frames_.push_back(clock_.timeOf(frame).frames);
  }

  double frameFor(ActiveCall& call) const {
    call.dependencies.callersTime = call.dependencies.callersTime || frames_.size() == call.timeDepth;
    return frames_.back();
  }

  Value property(const Value& owner, Property which, ActiveCall& call) const {
    if (const auto* array = std::get_if<Array>(&owner); array != nullptr && which == Property::Count)
      return static_cast<std::int64_t>(heap_[*array].size());
    const auto* object = std::get_if<SceneObject>(&owner);
    if (object == nullptr || *object != SceneObject::Ball) return propertyOf(owner, which, clock_);
    if (which == Property::Radius) return radiusFor(call);
    if (which != Property::Position && which != Property::Pos && which != Property::Center &&
        which != Property::Transform)
      return propertyOf(owner, which, clock_);
    call.dependencies.noteFrame(frameFor(call));
    const glm::dvec3 position = scene_.positionAt(frames_.back());
    return which == Property::Transform ? Value(Transform{*object, position}) : Value(position);
  }

  /// From 0, for an index from 1.
  static std::size_t placeOf(const Value& index) {
    const double place = numberOf(index);
    if (!(place >= 1)) throw Fault({"error.script_index", {toText(index)}});
    return static_cast<std::size_t>(std::min(place - 1, double{limits::kScriptValues}));
  }

  [[nodiscard]] Value item(const Value& owner, const Value& index) const {
    const auto* array = std::get_if<Array>(&owner);
    if (array == nullptr) return propertyOf(owner, propertyAt(owner, index), clock_);
    const std::size_t place = placeOf(index);
    return place < heap_[*array].size() ? heap_[*array][place] : Value();
  }

  /// Sets a part of `owner` to the top of the stack.
  void setPart(Value& owner, Property which, ActiveCall& call) {
    // A point that no name holds is part of something else, as in `$Ball.pos.z = 0`.
    if (hasComponents(owner) || std::holds_alternative<SceneObject>(owner))
      throw InputError({"error.script_lacks_change"});
    setProperty(heap_.changeable(owner), which, top());
    if (const auto* shared = std::get_if<Shared>(&owner))
      call.dependencies.oldestCellChanged = std::min(call.dependencies.oldestCellChanged, shared->cell);
  }

  double radiusFor(ActiveCall& call) const {
    const double radius = scene_.radiusAt(frames_.back());
    if (frames_.size() == call.timeDepth) {
      call.dependencies.callersRadius = radius;
    } else {
      call.dependencies.noteFrame(frames_.back());
    }
    return radius;
  }

  void callFunction(std::size_t count) {
    const std::size_t first = stack_.size() - count;
    const auto* callee = std::get_if<FunctionRef>(&stack_[first - 1]);
    if (callee == nullptr) refuseValue(top(count), {"error.script_not_function", {typeName(top(count))}});
    const std::span<Value> arguments = std::span(stack_).subspan(first);
    if (callee->builtIn) {
      const BuiltIn& builtIn = builtIns()[callee->index];
      if (count < builtIn.fewest || count > builtIn.most)
        throw InputError({"error.script_arguments", {builtIn.usage, count}});
      for (Value& argument : builtIn.keepsArguments ? std::span<Value>() : arguments) {
        if (const auto* array = std::get_if<Array>(&argument)) steps_ += heap_[*array].size();
        if (const auto* shared = std::get_if<Shared>(&argument)) argument = heap_[*shared];
      }
      return replaceCall(first, builtIn.call({arguments, heap_, program_}));
    }
    const Function& function = program_.functions[callee->index];
    if (count != function.parameters.size())
      throw Fault({"error.script_arguments", {function.usage(), count}});
    calls_.back().madeCalls = true;
    if (const CachedCall* cached = usableResult(callee->index, plainValues(arguments))) {
      inherit(cached->dependencies);
      return replaceCall(first, cached->result);
    }
    checkDepth(function, limits::kScriptCalls);
    for (Value& argument : arguments) heap_.share(argument);
    enter(callee->index, count);
  }

  /// Valid until the next call.
  const std::vector<Value>& plainValues(std::span<const Value> values) {
    plainValues_.clear();
    for (const Value& value : values) plainValues_.push_back(heap_.plain(value));
    return plainValues_;
  }

  [[nodiscard]] const CachedCall* usableResult(std::size_t function, std::span<const Value> arguments) const {
    // While collecting line values, skip the cache for a function's outermost call, so that its lines run.
    if (shown_ != nullptr && std::ranges::find(calls_, function, &ActiveCall::function) == calls_.end())
      return nullptr;
    const CachedCall* cached = cache_.find(function, arguments, frames_.back());
    if (cached == nullptr || cached->revision != revisionOf(cached->dependencies)) return nullptr;
    const std::optional<double>& radius = cached->dependencies.callersRadius;
    if (radius && *radius != scene_.radiusAt(frames_.back())) return nullptr;
    const auto holds = [&](const auto& read) { return heap_.plain(globals_[read.first]) == read.second; };
    return std::ranges::all_of(cached->dependencies.globals, holds) ? cached : nullptr;
  }

  [[nodiscard]] std::size_t revisionOf(const Dependencies& dependencies) const {
    return dependencies.latestFrame ? scene_.revisionAt(*dependencies.latestFrame) : 0;
  }

  /// What a call depends on, its caller depends on too.
  void inherit(const Dependencies& callee) {
    ActiveCall& caller = calls_.back();
    for (const auto& read : callee.globals) {
      if (calls_.size() > 1) caller.dependencies.noteGlobal(read.first, read.second);
    }
    if (callee.latestFrame) caller.dependencies.noteFrame(*callee.latestFrame);
    if (callee.callersTime) frameFor(caller);
    if (callee.callersRadius) radiusFor(caller);
    caller.dependencies.unrepeatable = caller.dependencies.unrepeatable || callee.unrepeatable;
  }

  void enter(std::size_t function, std::size_t count) {
    const std::size_t base = stack_.size();
    stack_.resize(base + program_.functions[function].locals);
    for (std::size_t i = 0; i < count; ++i) stack_[base + i] = stack_[base - count + i];
    calls_.push_back({{function, base}, frames_.size(), heap_.nextCell()});
  }

  /// Takes the innermost call off the stack of calls. There must be one under it.
  ActiveCall endCall() {
    ActiveCall call = std::move(calls_.back());
    calls_.pop_back();
    frames_.resize(call.timeDepth);
    inherit(call.dependencies);
    std::size_t& oldest = calls_.back().dependencies.oldestCellChanged;
    oldest = std::min(oldest, call.dependencies.oldestCellChanged);
    return call;
  }

  /// Whether a copy of its result, on top of the stack, is as good as running it again.
  [[nodiscard]] bool isRepeatable(const ActiveCall& call, std::span<const Value> arguments) const {
    const auto isArray = [](const Value& value) { return std::holds_alternative<Array>(value); };
    const auto* shared = std::get_if<Shared>(&stack_.back());
    return !call.dependencies.unrepeatable && call.dependencies.oldestCellChanged >= call.firstCell &&
           (shared == nullptr || shared->cell >= call.firstCell) && !isArray(stack_.back()) &&
           std::ranges::none_of(arguments, isArray);
  }

  void leave() {
    dropOwnHandlers();
    if (calls_.size() == 1) {
      latestRead_ = std::max(frames_.front(), calls_.back().dependencies.latestFrame.value_or(0));
      return calls_.pop_back();
    }
    ActiveCall call = endCall();
    const std::size_t count = program_.functions[call.function].parameters.size();
    const std::span<const Value> arguments = std::span(stack_).subspan(call.base - count, count);
    // Cache only functions that call others: a leaf function is quicker to run than to look up.
    if (call.madeCalls && isRepeatable(call, arguments)) {
      const std::size_t revision = revisionOf(call.dependencies);
      cache_.add({call.function, plainValues(arguments), frames_.back(), std::move(call.dependencies),
                  revision, top()});
    }
    replaceCall(call.base - count, stack_.back());
  }

  const Clock& clock_;
  const ScriptScene& scene_;
  CallCache& cache_;
  std::vector<double> frames_;  ///< The controller's own frame, and then that of each open `at time`.
  std::vector<Value> plainValues_;
  double latestRead_ = 0;
};

}  // namespace

LineValue describeForMax(const Value& value, const Program& /*program*/, const Heap& /*heap*/) {
  LineValue described{toText(value)};
  if (isNumber(value)) described.number = numberOf(value);
  if (const auto* point = std::get_if<glm::dvec3>(&value)) described.vector = *point;
  if (isRotation(value)) described.rotation = glm::conjugate(quatOf(value));
  return described;
}

Outcome runMaxScript(const RunContext& context, double frame, const Progress& progress) {
  return Run(context, frame).toEnd(progress);
}

}  // namespace ballrig::script
