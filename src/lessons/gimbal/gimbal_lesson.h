#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

/// An aeroplane between keyed orientations: in a gimbal on the left, and by slerp or a spline on the right.
const Lesson& gimbalLesson();

std::vector<Measure> gimbalMeasures();

}  // namespace ballrig

/// The gimbal lesson's scene keys. Their defaults, units and ranges are in gimbal_lesson.cpp.
namespace ballrig::gimbal_keys {

constexpr TrackKey kAngles{"angles"};
constexpr ChoiceKey kLeftInterpolation{"left_interpolation"};

}  // namespace ballrig::gimbal_keys
