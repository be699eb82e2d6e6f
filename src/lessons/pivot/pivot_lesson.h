#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// An image in the plane: turned about the origin on the left, and in three steps about a pivot on the right.
const Lesson& pivotLesson();

}  // namespace ballrig
