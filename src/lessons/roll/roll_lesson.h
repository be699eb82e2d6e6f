#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// A ball on a floor: an expression for each Euler angle on the left, accumulated quaternions on the right.
const Lesson& rollLesson();

}  // namespace ballrig
