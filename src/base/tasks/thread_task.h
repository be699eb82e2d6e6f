#pragma once

#include "base/tasks/task.h"

namespace ballrig {

/// Starts `work` on a thread of its own.
std::shared_ptr<TaskState> threadTask(TaskState::Work work, std::function<void()> wake);

}  // namespace ballrig
