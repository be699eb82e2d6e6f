#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <type_traits>
#include <vector>

#include "base/tasks/task.h"

namespace ballrig {

enum class TaskBackEnd {
  Threads,  ///< A thread for each task.
  Slices,   ///< Time slices on the main thread between frames, for platforms with no threads.
};

/// Runs the background tasks that must not block the window: bakes, reads, saves and exports. Only the main
/// thread may use it.
class TaskRunner {
 public:
  /// `wake` asks for a frame. It is called, perhaps on another thread, when a task ends or needs poll().
  explicit TaskRunner(
      TaskBackEnd backEnd, std::function<void()> wake = [] {})
      : backEnd_(backEnd), wake_(std::move(wake)) {}
  TaskRunner(const TaskRunner&) = delete;
  TaskRunner& operator=(const TaskRunner&) = delete;
  /// Cancels every task and waits for it, so whatever a task refers to must outlive the runner.
  ~TaskRunner();

  /// Starts `work(const Progress&)`, and returns a Task for its result.
  template <typename Work>
  [[nodiscard]] auto start(Work work) {
    using Result = std::invoke_result_t<Work, const Progress&>;
    if constexpr (std::is_void_v<Result>) {
      return start([work = std::move(work)](const Progress& progress) {
        work(progress);
        return std::monostate();
      });
    } else {
      const auto result = std::make_shared<std::optional<Result>>();
      return Task<Result>(launch([work = std::move(work), result](const Progress& progress) {
                            result->emplace(work(progress));
                          }),
                          result);
    }
  }

  /// Call between frames. Runs the tasks' main-thread calls, and runs time slices for about `budget`.
  void poll(std::chrono::milliseconds budget);
  /// Whether every task had ended by the last poll().
  [[nodiscard]] bool idle() const { return running_.empty(); }

 private:
  std::shared_ptr<TaskState> launch(TaskState::Work work);

  TaskBackEnd backEnd_;
  std::function<void()> wake_;
  std::vector<std::shared_ptr<TaskState>> running_;
};

/// Starts `work` on a thread of its own.
std::shared_ptr<TaskState> threadTask(TaskState::Work work, std::function<void()> wake);

/// Creates a task that runs `work` on a fiber, and only inside the task's waitUntil() and poll().
std::shared_ptr<TaskState> slicedTask(TaskState::Work work, std::function<void()> wake);

}  // namespace ballrig
