#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// An emitter, whose particles are born and moved by the frame, and at their true times.
const Lesson& particlesLesson();

}  // namespace ballrig
