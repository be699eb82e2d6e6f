#pragma once

#include <functional>

namespace ballrig {

/// Lets a long task report progress and notice cancellation. A default-constructed Progress reports to nobody
/// and never cancels.
class Progress {
 public:
  class Observer {
   public:
    virtual ~Observer() = default;
    virtual void check() = 0;
    virtual void report(double fraction) = 0;
    virtual void callOnMainThread(const std::function<void()>& call) { call(); }
  };

  Progress() = default;
  /// The observer must outlive the task.
  explicit Progress(Observer& observer) : observer_(&observer) {}

  /// Throws Cancelled if the result is no longer wanted. A time-sliced task also yields here until the next
  /// frame, so call it often, and with no mutex held.
  void check() const {
    if (observer_ != nullptr) observer_->check();
  }

  /// Reports the fraction done, from 0 to 1, and then calls check().
  void report(double fraction) const {
    if (observer_ != nullptr) observer_->report(from_ + fraction * (to_ - from_));
    check();
  }

  /// A Progress for a subtask, whose 0 to 1 maps to `from` to `to` of this one.
  [[nodiscard]] Progress part(double from, double to) const {
    Progress inner = *this;
    inner.from_ = from_ + from * (to_ - from_);
    inner.to_ = from_ + to * (to_ - from_);
    return inner;
  }

  /// For OpenGL, which only the main thread may use. Blocks until `call` returns, and rethrows its exception.
  /// Throws Cancelled if the task is cancelled.
  void callOnMainThread(const std::function<void()>& call) const {
    if (observer_ == nullptr) return call();
    observer_->callOnMainThread(call);
  }

 private:
  Observer* observer_ = nullptr;
  double from_ = 0;
  double to_ = 1;
};

}  // namespace ballrig
