#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// One mesh on a skeleton, blended linearly and with dual quaternions.
const Lesson& skinLesson();

}  // namespace ballrig
