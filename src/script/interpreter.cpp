#include "script/interpreter.h"

#include <cmath>

#include "base/error.h"
#include "base/limits.h"
#include "script/built_ins.h"
#include "script/operators.h"

namespace ballrig::script {

namespace {

constexpr std::size_t kStepsBetweenChecks = 1U << 14U;
/// Bounds the memory of a deep recursion with many locals.
constexpr std::size_t kMostStackValues = 4'000'000;

std::string usageOf(const Function& function) {
  std::string usage = function.name;
  for (const std::string& parameter : function.parameters) usage.append(" ").append(parameter);
  return function.parameters.empty() ? usage + "()" : usage;
}

/// One run of a script, at one frame.
class Run {
 public:
  Run(const Program& program, const Clock& clock, const ScriptScene& scene, CallCache& cache, double frame)
      : program_(program),
        clock_(clock),
        scene_(scene),
        cache_(cache),
        globals_(program.globals),
        frames_{frame} {
    globals_[0] = frame;
    globals_[1] = frame / clock.fps;
    globals_[2] = wholeNumber(std::round(clock.ticksOf({frame})));
    globals_[3] = clock.lastFrame > 0 ? frame / clock.lastFrame : 0.0;
    for (const auto& preset : program.presets) globals_[preset.first] = preset.second;
    enter(0, 0);
  }

  /// If `shown` is given, it gets each line's value.
  Value toEnd(const Progress& progress, LineValues* shown) {
    shown_ = shown;
    while (!calls_.empty()) {
      ActiveCall& call = calls_.back();
      const Instruction& instruction = program_.functions[call.function].code[call.next++];
      line = instruction.line;
      if (++steps % kStepsBetweenChecks == 0) {
        progress.check();
        if (steps > limits::kScriptStepsInFrame)
          throw InputError({"error.script_endless", {limits::kScriptStepsInFrame}});
      }
      execute(instruction, call);
    }
    return stack_.back();
  }

  std::size_t line = 0;
  std::size_t steps = 0;

 private:
  struct ActiveCall {
    std::size_t function;
    std::size_t base;  ///< Where its locals start on the stack. Its arguments, unchanged, are just before.
    std::size_t timeDepth;  ///< The size of `frames_` when it began.
    std::size_t next = 0;
    bool madeCalls = false;
    Dependencies dependencies{};
  };

  Value pop() {
    const Value value = stack_.back();
    stack_.pop_back();
    return value;
  }

  void execute(const Instruction& instruction, ActiveCall& call) {
    const std::size_t a = instruction.a;
    switch (instruction.op) {
      case Op::Constant:
        return stack_.push_back(program_.constants[a]);
      case Op::TimeLiteral: {
        const double frames = numberOf(pop());
        stack_.back() = clock_.timeOf(frames + numberOf(stack_.back()) * clock_.fps);
        return;
      }
      case Op::CurrentTime:
        stack_.emplace_back(Time{frameFor(call)});
        return;
      case Op::LoadGlobal:
        if (calls_.size() > 1) call.dependencies.noteGlobal(a, globals_[a]);
        return stack_.push_back(globals_[a]);
      case Op::LoadLocal:
        return stack_.push_back(stack_[call.base + a]);
      case Op::StoreGlobal:
        call.dependencies.changedGlobal = true;
        globals_[a] = stack_.back();
        return;
      case Op::StoreLocal:
        stack_[call.base + a] = stack_.back();
        return;
      case Op::GetProperty:
        stack_.back() = property(stack_.back(), static_cast<Property>(a), call);
        return;
      case Op::SetProperty:
        stack_.back() = withProperty(stack_.back(), static_cast<Property>(a), stack_[stack_.size() - 2]);
        return;
      case Op::MakePoint: {
        const double z = numberOf(pop());
        const double y = numberOf(pop());
        stack_.back() = glm::dvec3(numberOf(stack_.back()), y, z);
        return;
      }
      case Op::Negate:
        stack_.back() = negated(stack_.back());
        return;
      case Op::Not:
        stack_.back() = !truthOf(stack_.back());
        return;
      case Op::Binary: {
        const Value right = pop();
        stack_.back() = applied(static_cast<Operator>(a), stack_.back(), right, clock_);
        return;
      }
      case Op::Convert:
        stack_.back() = converted(stack_.back(), static_cast<Conversion>(a), clock_);
        return;
      case Op::Call:
        return callFunction(a);
      case Op::Return:
        return leave();
      case Op::Jump:
        call.next = a;
        return;
      case Op::JumpUnless:
        if (!truthOf(pop())) call.next = a;
        return;
      case Op::Pop:
        return stack_.pop_back();
      case Op::PushTime:
        return pushTime(framesOf(pop()));
      case Op::PopTime:
        return frames_.pop_back();
      case Op::MarkLoop:
        stack_[call.base + a] = static_cast<std::int64_t>(stack_.size());
        stack_[call.base + a + 1] = static_cast<std::int64_t>(frames_.size());
        return;
      case Op::UnwindLoop:
        frames_.resize(static_cast<std::size_t>(std::get<std::int64_t>(stack_[call.base + a + 1])));
        return stack_.resize(static_cast<std::size_t>(std::get<std::int64_t>(stack_[call.base + a])));
      case Op::InRange: {
        const double toGo = framesOf(stack_[call.base + a + 1]) - framesOf(stack_[call.base + a]);
        stack_.emplace_back(framesOf(stack_[call.base + a + 2]) < 0 ? toGo <= 0 : toGo >= 0);
        return;
      }
      case Op::Show:
        return show();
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
    const bool placed = which == Property::Position || which == Property::Pos;
    if (!std::holds_alternative<SceneObject>(owner) || (!placed && which != Property::Radius))
      return propertyOf(owner, which, clock_);
    if (!placed) return radiusFor(call);
    call.dependencies.noteFrame(frameFor(call));
    return scene_.positionAt(frames_.back());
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

  void show() {
    if (shown_ == nullptr) return;
    const auto depth = shownDepths_.try_emplace(line, calls_.size()).first;
    if (calls_.size() > depth->second) return;
    depth->second = calls_.size();
    (*shown_)[line] = stack_.back();
  }

  void callFunction(std::size_t count) {
    const std::size_t first = stack_.size() - count;
    const auto* callee = std::get_if<FunctionRef>(&stack_[first - 1]);
    if (callee == nullptr) throw InputError({"error.script_not_function", {typeName(stack_[first - 1])}});
    const Arguments arguments = std::span(stack_).subspan(first);
    if (callee->builtIn) {
      const BuiltIn& builtIn = builtIns()[callee->index];
      if (count < builtIn.fewest || count > builtIn.most)
        throw InputError({"error.script_arguments", {builtIn.usage, count}});
      return replaceCall(first, builtIn.call(arguments));
    }
    const Function& function = program_.functions[callee->index];
    if (count != function.parameters.size())
      throw InputError({"error.script_arguments", {usageOf(function), count}});
    calls_.back().madeCalls = true;
    if (const CachedCall* cached = usableResult(callee->index, arguments)) {
      inherit(cached->dependencies);
      return replaceCall(first, cached->result);
    }
    if (calls_.size() > limits::kScriptCalls || stack_.size() > kMostStackValues)
      throw InputError({"error.script_recursion", {function.name, calls_.size() - 1}});
    enter(callee->index, count);
  }

  [[nodiscard]] const CachedCall* usableResult(std::size_t function, Arguments arguments) const {
    // While collecting line values, skip the cache for a function's outermost call, so that its lines run.
    if (shown_ != nullptr && std::ranges::find(calls_, function, &ActiveCall::function) == calls_.end())
      return nullptr;
    const CachedCall* cached = cache_.find(function, arguments, frames_.back());
    if (cached == nullptr || cached->revision != revisionOf(cached->dependencies)) return nullptr;
    const std::optional<double>& radius = cached->dependencies.callersRadius;
    if (radius && *radius != scene_.radiusAt(frames_.back())) return nullptr;
    const auto holds = [&](const auto& read) { return globals_[read.first] == read.second; };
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
    caller.dependencies.changedGlobal = caller.dependencies.changedGlobal || callee.changedGlobal;
  }

  /// Puts the result in place of the function, and of its arguments from `first` on.
  void replaceCall(std::size_t first, const Value& result) {
    stack_[first - 1] = result;
    stack_.resize(first);
  }

  void enter(std::size_t function, std::size_t count) {
    const std::size_t base = stack_.size();
    stack_.resize(base + program_.functions[function].locals);
    for (std::size_t i = 0; i < count; ++i) stack_[base + i] = stack_[base - count + i];
    calls_.push_back({function, base, frames_.size()});
  }

  void leave() {
    ActiveCall call = std::move(calls_.back());
    calls_.pop_back();
    if (calls_.empty()) return;
    frames_.resize(call.timeDepth);
    inherit(call.dependencies);
    const std::size_t count = program_.functions[call.function].parameters.size();
    // Cache only functions that call others: a leaf function is quicker to run than to look up.
    if (call.madeCalls && !call.dependencies.changedGlobal) {
      const Arguments arguments = std::span(stack_).subspan(call.base - count, count);
      const std::size_t revision = revisionOf(call.dependencies);
      cache_.add({call.function,
                  {arguments.begin(), arguments.end()},
                  frames_.back(),
                  std::move(call.dependencies),
                  revision,
                  stack_.back()});
    }
    replaceCall(call.base - count, pop());
  }

  const Program& program_;
  const Clock& clock_;
  const ScriptScene& scene_;
  CallCache& cache_;
  std::vector<Value> globals_;
  std::vector<double> frames_;  ///< The controller's own frame, and then that of each open `at time`.
  std::vector<Value> stack_;
  std::vector<ActiveCall> calls_;
  LineValues* shown_ = nullptr;
  std::map<std::size_t, std::size_t> shownDepths_;
};

glm::dquat controllerRotation(const Value& value, const Program& program) {
  if (const auto* callee = std::get_if<FunctionRef>(&value); callee != nullptr && !callee->builtIn) {
    const Function& function = program.functions[callee->index];
    throw InputError({"error.script_uncalled",
                      {function.name, function.parameters.size() == 1 ? function.name + " currentTime"
                                                                      : usageOf(function)}});
  }
  if (!isRotation(value) || glm::length(quatOf(value)) == 0)
    throw InputError({"error.script_result", {toText(value)}});
  const glm::dquat quat = quatOf(value);
  return glm::conjugate(quat) / glm::length(quat);
}

}  // namespace

glm::dquat Interpreter::rotationAt(double frame, const ScriptScene& scene, const Progress& progress) {
  Run run(*program_, clock_, scene, cache_, frame);
  try {
    const Value value = run.toEnd(progress, nullptr);
    steps_ += run.steps;
    return controllerRotation(value, *program_);
  } catch (const InputError& error) {
    if (!error.where().key.empty()) throw;  // An error that names a scene key is not the script's.
    throw InputError(error.message(), {.line = run.line});
  }
}

LineValues Interpreter::lineValuesAt(double frame, const ScriptScene& scene) {
  LineValues values;
  try {
    Run(*program_, clock_, scene, cache_, frame).toEnd({}, &values);
  } catch (const InputError&) {
    // rotationAt() reports the fault.
  }
  return values;
}

}  // namespace ballrig::script
