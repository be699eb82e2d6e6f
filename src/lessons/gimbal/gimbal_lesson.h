#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// An aeroplane between keyed orientations: in a gimbal on the left, and by slerp or a spline on the right.
const Lesson& gimbalLesson();

}  // namespace ballrig
