#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

/// A rigid body under a torque: a naive integrator on the left, and Euler's equations on the right.
const Lesson& spinLesson();

}  // namespace ballrig

/// The spin lesson's scene keys. Their defaults, units and ranges are in spin_lesson.cpp.
namespace ballrig::spin_keys {

constexpr PointKey kMoments{"moments"};
constexpr PointKey kOmega{"omega"};
constexpr TrackKey kTorque{"torque"};
constexpr ChoiceKey kShortcut{"shortcut"};
constexpr NumberKey kNaiveStep{"naive_step"};

}  // namespace ballrig::spin_keys
