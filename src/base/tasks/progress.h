#pragma once

#include <functional>

namespace ballrig {

/// Long work's link to whoever waits for it. With a default one, nobody does, and the work is never
/// cancelled.
class Progress {
 public:
  class Observer {
   public:
    virtual ~Observer() = default;
    virtual void check() = 0;
    virtual void report(double share) = 0;
    virtual void callOnMainThread(const std::function<void()>& call) { call(); }
  };

  Progress() = default;
  /// The observer must outlive the work.
  explicit Progress(Observer& observer) : observer_(&observer) {}

  /// Call it often, and with no mutex held: it throws Cancelled if the result is no longer wanted, and it is
  /// where work in slices pauses for a frame.
  void check() const {
    if (observer_ != nullptr) observer_->check();
  }

  /// check(), with the share of the work that is done.
  void report(double share) const {
    if (observer_ != nullptr) observer_->report(from_ + share * (to_ - from_));
    check();
  }

  /// For a part of the work, which takes it from one share to another.
  [[nodiscard]] Progress part(double from, double to) const {
    Progress inner = *this;
    inner.from_ = from_ + from * (to_ - from_);
    inner.to_ = from_ + to * (to_ - from_);
    return inner;
  }

  /// For OpenGL, which only that thread may use. Returns once `call` has, and throws what it threw, or
  /// Cancelled.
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
