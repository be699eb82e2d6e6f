#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// A rigid body under a torque: a naive integrator on the left, and Euler's equations on the right.
const Lesson& spinLesson();

}  // namespace ballrig
