#pragma once

#include "document/scene_key.h"

/// The gimbal lesson's scene keys. Their defaults, units and ranges are in gimbal_lesson.cpp.
namespace ballrig::gimbal_keys {

constexpr TrackKey kAngles{"angles"};
constexpr ChoiceKey kLeftInterpolation{"left_interpolation"};

}  // namespace ballrig::gimbal_keys
