#pragma once

#include "base/tasks/task.h"

namespace ballrig {

/// Creates a task that runs `work` on a fiber, and only inside the task's waitUntil() and poll().
std::shared_ptr<TaskState> slicedTask(TaskState::Work work, std::function<void()> wake);

}  // namespace ballrig
