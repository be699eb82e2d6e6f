#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

/// Interpolating between a motion capture's frames: Euler channels on the left, and slerp on the right.
const Lesson& mocapLesson();

}  // namespace ballrig

/// The mocap lesson's scene keys. Their defaults, units and ranges are in mocap_lesson.cpp.
namespace ballrig::mocap_keys {

constexpr FileKey kClip{"clip"};
constexpr NumberKey kKeepEvery{"keep_every"};
constexpr SwitchKey kEulerFilter{"euler_filter"};
constexpr TrackKey kTurn{"turn"};
constexpr FileKey kSkeleton{"skeleton"};
constexpr ChoiceKey kUp{"up"};
constexpr ChoiceKey kUnit{"unit"};
constexpr ChoiceKey kOffsets{"offsets"};

}  // namespace ballrig::mocap_keys
