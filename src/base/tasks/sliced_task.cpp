#include <algorithm>

#include "base/error.h"
#include "base/system/fiber.h"
#include "base/tasks/task_runner.h"

namespace ballrig {

namespace {

constexpr int kMostChecksPerRead = 64;

class SlicedTask final : public TaskState {
 public:
  SlicedTask(Work work, std::function<void()> wake)
      : wake_(std::move(wake)), fiber_([this, work = std::move(work)] { run(work); }) {
    wake_();
  }

  bool waitUntil(Clock::time_point deadline) override {
    if (Clock::now() < deadline) runSlice(deadline);
    return fiber_.ended();
  }

  void poll(Clock::time_point deadline) override {
    if (call_ != nullptr && !cancelled()) {
      try {
        (*std::exchange(call_, nullptr))();
      } catch (...) {
        callFailure_ = std::current_exception();
      }
    }
    runSlice(deadline);
  }

  void check() override {
    if (!cancelled() && sliceIsOver()) fiber_.yield();
    if (cancelled()) throw Cancelled();
  }

  /// The fiber is already on the main thread, but may be running mid-frame, so `call` waits for poll().
  void callOnMainThread(const std::function<void()>& call) override {
    call_ = &call;
    while (call_ != nullptr && !cancelled()) fiber_.yield();
    call_ = nullptr;
    if (cancelled()) throw Cancelled();
    if (callFailure_) std::rethrow_exception(std::exchange(callFailure_, nullptr));
  }

 private:
  /// Reading a browser's clock costs more than the work between two checks, so frequent checks skip it.
  bool sliceIsOver() {
    if (checksToSkip_-- > 0) return false;
    const Clock::time_point now = Clock::now();
    const bool quick = now - std::exchange(lastRead_, now) < std::chrono::microseconds(500);
    stride_ = quick ? std::min(2 * stride_, kMostChecksPerRead) : 1;
    checksToSkip_ = stride_ - 1;
    return now >= sliceEnd_;
  }

  void runSlice(Clock::time_point end) {
    if (fiber_.ended()) return;
    sliceEnd_ = end;
    fiber_.resume();
    // The task needs another frame, either to deliver its result or to run its next slice.
    wake_();
  }

  std::function<void()> wake_;
  Clock::time_point sliceEnd_;
  Clock::time_point lastRead_;
  int stride_ = 1;
  int checksToSkip_ = 0;
  const std::function<void()>* call_ = nullptr;
  std::exception_ptr callFailure_;
  Fiber fiber_;
};

}  // namespace

std::shared_ptr<TaskState> slicedTask(TaskState::Work work, std::function<void()> wake) {
  return std::make_shared<SlicedTask>(std::move(work), std::move(wake));
}

}  // namespace ballrig
