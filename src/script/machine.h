#pragma once

#include <map>
#include <vector>

#include "base/limits.h"
#include "script/faults.h"
#include "script/run.h"

namespace ballrig::script {

struct Call {
  std::size_t function;
  std::size_t base;  ///< Where its locals start on the stack.
  std::size_t next = 0;
};

/// An open `try`, and the heights of the stacks when it began.
struct Handler {
  std::size_t target;
  std::size_t calls;
  std::size_t values;
  std::size_t times = 0;  ///< MAXScript's `at time` contexts.
};

/// The stack machine that both grammars run on: its stacks, its budgets and the values of lines. Each grammar
/// derives from it, and gives the instructions their meaning. `ActiveCall` derives from Call.
template <typename ActiveCall>
class Machine {
 protected:
  explicit Machine(const RunContext& context)
      : program_(context.program),
        globals_(context.memory.globals),
        heap_(context.memory.heap),
        shown_(context.shown) {}

  /// Runs until the outermost call returns. `execute` takes an Instruction and its call. `recover` takes a
  /// Fault, and says whether the script has caught it.
  void runToEnd(const Progress& progress, const auto& execute, const auto& recover) {
    // One instruction can fill a long array.
    const std::size_t heapSize = heap_.size();
    while (!calls_.empty()) {
      try {
        proceed(progress, execute);
      } catch (const InputError& error) {
        if (!error.where().key.empty()) throw;  // An error that names a scene key is not the script's.
        const auto* fault = dynamic_cast<const Fault*>(&error);
        if (fault == nullptr || !recover(*fault)) throw InputError(error.message(), {.line = line_});
        steps_ += kStepsInCatch;
      }
    }
    steps_ += heap_.size() - heapSize;
  }

  /// The instructions that mean the same in both grammars.
  void executeCommon(const Instruction& instruction, ActiveCall& call) {
    const std::size_t a = instruction.a;
    switch (instruction.op) {
      case Op::Constant:
        return stack_.push_back(program_.constants[a]);
      case Op::StoreLocal:
        heap_.share(stack_.back());
        stack_[call.base + a] = stack_.back();
        return;
      case Op::StoreGlobal:
        heap_.share(stack_.back());
        globals_[a] = stack_.back();
        return;
      case Op::Append:
        heap_.append(std::get<Array>(stack_[call.base + a]), stack_.back());
        return stack_.pop_back();
      case Op::MakeArray:
        return replaceTop(a, heap_.newArray(std::span(stack_).last(a)));
      case Op::Duplicate:
        for (std::size_t i = 0; i < a; ++i) stack_.push_back(stack_[stack_.size() - a]);
        return;
      case Op::Jump:
        call.next = a;
        return;
      case Op::Pop:
        return stack_.pop_back();
      case Op::EndTry:
        return handlers_.pop_back();
      default:
        if (shown_ != nullptr) show();
    }
  }

  /// The value at a depth in the stack, or what it shares.
  [[nodiscard]] const Value& top(std::size_t depth = 0) const {
    return heap_.plain(stack_[stack_.size() - 1 - depth]);
  }
  /// As top(), but a Shared stays as it is.
  Value& below(std::size_t depth) { return stack_[stack_.size() - 1 - depth]; }
  Value pop() {
    const Value value = top();
    stack_.pop_back();
    return value;
  }
  void replaceTop(std::size_t count, Value result) {
    stack_.resize(stack_.size() + 1 - count);
    stack_.back() = result;
  }
  /// Puts the result in place of the function, and of its arguments from `first` on.
  void replaceCall(std::size_t first, const Value& result) {
    stack_[first - 1] = result;
    stack_.resize(first);
  }

  /// Leaves the innermost `try`, and any calls made within it, for its handler.
  void goToHandler() {
    const Handler& handler = handlers_.back();
    calls_.resize(handler.calls);
    stack_.resize(handler.values);
    calls_.back().next = handler.target;
    handlers_.pop_back();
  }
  /// For a call that returns from inside a `try`.
  void dropOwnHandlers() {
    while (!handlers_.empty() && handlers_.back().calls == calls_.size()) handlers_.pop_back();
  }

  /// Throws InputError if there is no room to call `function`.
  void checkDepth(const Function& function, std::size_t mostCalls) const {
    if (calls_.size() > mostCalls || stack_.size() > kMostStackValues)
      throw InputError({"error.script_recursion", {function.name, calls_.size() - 1}});
  }

  const Program& program_;
  std::vector<Value>& globals_;
  Heap& heap_;
  ShownValues* shown_;
  std::vector<Value> stack_;
  std::vector<ActiveCall> calls_;
  std::vector<Handler> handlers_;
  std::size_t line_ = 0;
  std::size_t steps_ = 0;

 private:
  static constexpr std::size_t kStepsBetweenChecks = 1U << 14U;
  /// Bounds the memory of a deep recursion with many locals.
  static constexpr std::size_t kMostStackValues = 4'000'000;
  /// A caught Fault takes about as long as this many instructions.
  static constexpr std::size_t kStepsInCatch = 1000;

  void proceed(const Progress& progress, const auto& execute) {
    while (!calls_.empty()) {
      ActiveCall& call = calls_.back();
      const Instruction& instruction = program_.functions[call.function].code[call.next++];
      line_ = instruction.line;
      if (++steps_ >= nextCheck_) {
        nextCheck_ = steps_ + kStepsBetweenChecks;
        progress.check();
        if (steps_ > limits::kScriptStepsInFrame)
          throw InputError({"error.script_endless", {limits::kScriptStepsInFrame}});
      }
      execute(instruction, call);
    }
  }

  void show() {
    const auto depth = shownDepths_.try_emplace(line_, calls_.size()).first;
    if (calls_.size() > depth->second) return;
    depth->second = calls_.size();
    (*shown_)[line_] = top();
  }

  std::map<std::size_t, std::size_t> shownDepths_;
  std::size_t nextCheck_ = kStepsBetweenChecks;
};

}  // namespace ballrig::script
