#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// A captured clip between its frames: Euler channels beside slerp.
const Lesson& mocapLesson();

}  // namespace ballrig
