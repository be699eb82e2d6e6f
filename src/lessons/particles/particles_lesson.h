#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// An emitter whose particles are born and moved once a frame on the left, and at exact times on the right.
const Lesson& particlesLesson();

}  // namespace ballrig
