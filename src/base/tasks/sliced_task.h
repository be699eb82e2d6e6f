#pragma once

#include "base/tasks/task.h"

namespace ballrig {

/// Sets `work` up on a fiber, which runs only inside the task's waitUntil() and poll().
std::shared_ptr<TaskState> slicedTask(TaskState::Work work, std::function<void()> wake);

}  // namespace ballrig
