#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// Interpolating between a motion capture's frames: Euler channels on the left, and slerp on the right.
const Lesson& mocapLesson();

}  // namespace ballrig
