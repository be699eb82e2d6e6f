#pragma once

#include "lessons/lesson.h"

namespace ballrig {

const Lesson& quaternionLesson();

}  // namespace ballrig
