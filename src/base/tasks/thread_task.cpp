#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

#include "base/error.h"
#include "base/tasks/task_runner.h"

namespace ballrig {

namespace {

class ThreadTask final : public TaskState {
 public:
  ThreadTask(Work work, std::function<void()> wake)
      : wake_(std::move(wake)), thread_([this, work = std::move(work)] {
          run(work);
          const std::scoped_lock lock(mutex_);
          ended_ = true;
          changed_.notify_all();
          wake_();
        }) {}
  ~ThreadTask() override { thread_.join(); }

  bool waitUntil(Clock::time_point deadline) override {
    std::unique_lock lock(mutex_);
    return changed_.wait_until(lock, deadline, [&] { return ended_; });
  }

  void poll(Clock::time_point /*deadline*/) override {
    const std::scoped_lock lock(mutex_);
    if (call_ == nullptr || cancelled()) return;
    (*std::exchange(call_, nullptr))();
    changed_.notify_all();
  }

  void cancel() override {
    const std::scoped_lock lock(mutex_);
    TaskState::cancel();
    changed_.notify_all();
  }

  void check() override {
    if (cancelled()) throw Cancelled();
  }

  void callOnMainThread(const std::function<void()>& call) override {
    std::packaged_task<void()> packaged(call);
    std::unique_lock lock(mutex_);
    call_ = &packaged;
    wake_();
    changed_.wait(lock, [&] { return call_ == nullptr || cancelled(); });
    call_ = nullptr;
    check();
    packaged.get_future().get();
  }

 private:
  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::packaged_task<void()>* call_ = nullptr;  ///< The pending main-thread call, if any.
  bool ended_ = false;
  std::thread thread_;  ///< Declared last, so that it starts after the members it uses are initialised.
};

}  // namespace

std::shared_ptr<TaskState> threadTask(TaskState::Work work, std::function<void()> wake) {
  return std::make_shared<ThreadTask>(std::move(work), std::move(wake));
}

}  // namespace ballrig
