#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// A ball on a floor: one Euler expression an axis on the left, and accumulated quaternions on the right.
const Lesson& rollLesson();

}  // namespace ballrig
