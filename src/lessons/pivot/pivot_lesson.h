#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

/// An image in the plane: turned about the origin on the left, and in three steps about a pivot on the right.
const Lesson& pivotLesson();

}  // namespace ballrig

/// The pivot lesson's scene keys. Their defaults, units and ranges are in pivot_lesson.cpp.
namespace ballrig::pivot_keys {

constexpr FileKey kImage{"image"};
constexpr PointKey kCentre{"centre"};
constexpr NumberKey kAngle{"angle"};
constexpr PointKey kPivot{"pivot"};
constexpr ChoiceKey kSteps{"steps"};
constexpr SwitchKey kScreen{"screen"};

}  // namespace ballrig::pivot_keys
