#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace ballrig {

/// StepBudget on a thread of its own, which leaves a last step to the thread that asked for it.
/// Destroying the job asks it to stop, and waits for that.
class BackgroundJob {
 public:
  using LastStep = std::function<void()>;

  explicit BackgroundJob(std::function<LastStep(const std::stop_token&)> work) {
    std::packaged_task<LastStep(std::stop_token)> task(std::move(work));
    lastStep_ = task.get_future();
    worker_ = std::jthread(std::move(task));
  }

  [[nodiscard]] bool doneWithin(std::chrono::milliseconds patience) const {
    return lastStep_.wait_for(patience) == std::future_status::ready;
  }
  /// Once only. Throws whatever the work threw.
  void finish() { lastStep_.get()(); }
  /// Returns at once, though a reader goes on to the end of its file.
  void cancel() { worker_.request_stop(); }

 private:
  std::future<LastStep> lastStep_;
  std::jthread worker_;
};

}  // namespace ballrig
