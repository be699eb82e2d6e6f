#include "base/tasks/task_runner.h"

namespace ballrig {

TaskRunner::~TaskRunner() {
  for (const auto& task : running_) task->cancel();
  for (const auto& task : running_) {
    while (!task->waitUntil(TaskState::Clock::now() + std::chrono::seconds(1))) {
    }
  }
}

std::shared_ptr<TaskState> TaskRunner::launch(TaskState::Work work) {
  std::erase_if(running_, [](const auto& task) { return task->waitUntil({}); });
  return running_.emplace_back(
      (backEnd_ == TaskBackEnd::Threads ? threadTask : slicedTask)(std::move(work), wake_));
}

void TaskRunner::poll(std::chrono::milliseconds budget) {
  // Split the budget equally, so that an export does not starve a bake.
  for (const auto& task : running_)
    task->poll(TaskState::Clock::now() + TaskState::Clock::duration(budget) / std::ssize(running_));
  std::erase_if(running_, [](const auto& task) { return task->waitUntil({}); });
}

}  // namespace ballrig
