#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// A rigid body under a torque: Euler's equations beside a shortcut.
const Lesson& spinLesson();

}  // namespace ballrig
