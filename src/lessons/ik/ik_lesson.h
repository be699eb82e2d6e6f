#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

/// A chain of bones that reaches for a target.
const Lesson& ikLesson();

}  // namespace ballrig

/// The ik lesson's scene keys. Their defaults, units and ranges are in ik_lesson.cpp.
namespace ballrig::ik_keys {

constexpr TrackKey kTarget{"target"};
constexpr ChoiceKey kSolver{"solver"};
constexpr ChoiceKey kLeftStart{"left_start"};
constexpr NumberKey kDamping{"damping"};
constexpr ChoiceKey kElbow{"elbow"};
constexpr TrackKey kPole{"pole"};
constexpr SwitchKey kPlanar{"planar"};
constexpr SwitchKey kStepwise{"stepwise"};
constexpr RowsKey kBones{"bones"};
constexpr RowsKey kLimits{"limits"};

}  // namespace ballrig::ik_keys
