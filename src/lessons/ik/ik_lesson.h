#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// A chain of bones that reaches for a target.
const Lesson& ikLesson();

}  // namespace ballrig
