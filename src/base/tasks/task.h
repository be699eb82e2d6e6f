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

/// One piece of work that a TaskRunner has started. Each back end derives from this.
class TaskState : public Progress::Observer {
 public:
  using Clock = std::chrono::steady_clock;
  using Work = std::function<void(const Progress&)>;

  /// Returns whether the work has ended by then.
  virtual bool waitUntil(Clock::time_point deadline) = 0;
  /// Does what the work needs of the main thread, which for work in slices is the work itself.
  virtual void poll(Clock::time_point deadline) = 0;
  virtual void cancel() { cancelled_ = true; }

  void report(double share) final { share_ = share; }
  [[nodiscard]] double share() const { return share_; }
  /// Only once the work has ended.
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
  std::atomic<double> share_ = 0;
  std::exception_ptr failure_;
};

/// The main thread's handle to started work, or an empty one. Dropping it cancels the work, without waiting
/// for it to end.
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
  [[nodiscard]] double share() const { return state_->share(); }

  /// The work ends at its next Progress::check().
  void cancel() {
    if (state_) state_->cancel();
  }

  /// True for an empty handle too.
  [[nodiscard]] bool endsWithin(TaskState::Clock::duration patience) const {
    return !state_ || state_->waitUntil(TaskState::Clock::now() + patience);
  }

  /// Not for work that calls the main thread.
  void wait() const {
    while (!endsWithin(std::chrono::seconds(1))) {
    }
  }

  /// Once the work has ended: its result, or what it threw. The handle is left empty.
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
