#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// A mesh that is blended towards its targets.
const Lesson& morphLesson();

}  // namespace ballrig
