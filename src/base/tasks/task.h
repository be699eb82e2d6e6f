#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

#include "base/tasks/progress.h"

namespace ballrig {

/// The state of a task that a TaskRunner has started. Each back end derives from this class.
class TaskState : public Progress::Observer {
 public:
  using Clock = std::chrono::steady_clock;
  using Work = std::function<void(const Progress&)>;

  /// Returns whether the task has ended by `deadline`.
  virtual bool waitUntil(Clock::time_point deadline) = 0;
  /// Runs the task's pending main-thread call. A time-sliced task also runs a slice, until `deadline`.
  virtual void poll(Clock::time_point deadline) = 0;
  virtual void cancel() { cancelled_ = true; }

  void report(double fraction) final { fraction_ = fraction; }
  [[nodiscard]] double fraction() const { return fraction_; }
  /// Rethrows the task's exception, if any. The task must have ended.
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 protected:
  [[nodiscard]] bool cancelled() const { return cancelled_; }
  void run(const Work& work) {
    try {
      work(Progress(*this));
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

 private:
  std::atomic<bool> cancelled_ = false;
  std::atomic<double> fraction_ = 0;
  std::exception_ptr failure_;
};

/// The main thread's handle to a task; may be empty. Destroying the handle cancels the task, but does not
/// wait for it to end.
template <typename Result = std::monostate>
class Task {
 public:
  Task() = default;
  Task(std::shared_ptr<TaskState> state, std::shared_ptr<std::optional<Result>> result)
      : state_(std::move(state)), result_(std::move(result)) {}
  Task(Task&&) noexcept = default;
  Task& operator=(Task other) noexcept {
    std::swap(state_, other.state_);
    std::swap(result_, other.result_);
    return *this;
  }
  ~Task() { cancel(); }

  explicit operator bool() const { return state_ != nullptr; }
  [[nodiscard]] double fraction() const { return state_->fraction(); }

  /// The task ends at its next Progress::check().
  void cancel() {
    if (state_) state_->cancel();
  }

  /// True for an empty handle too.
  [[nodiscard]] bool endsWithin(TaskState::Clock::duration patience) const {
    return !state_ || state_->waitUntil(TaskState::Clock::now() + patience);
  }

  /// Blocks until the task ends. Deadlocks if the task uses Progress::callOnMainThread().
  void wait() const {
    while (!endsWithin(std::chrono::seconds(1))) {
    }
  }

  /// Returns the result or rethrows the task's exception, and empties the handle. The task must have ended.
  Result take() {
    const auto result = std::exchange(result_, nullptr);
    std::exchange(state_, nullptr)->rethrow();
    return std::move(result->value());
  }

 private:
  std::shared_ptr<TaskState> state_;
  std::shared_ptr<std::optional<Result>> result_;
};

}  // namespace ballrig
