#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

const Lesson& quaternionLesson();

}  // namespace ballrig

/// The quaternion lesson's scene keys. Their defaults, units and ranges are in quaternion_lesson.cpp.
namespace ballrig::quaternion_keys {

constexpr ChoiceKey kTopic{"topic"};
constexpr TrackKey kTurn{"turn"};
constexpr TrackKey kOtherTurn{"other_turn"};
constexpr TrackKey kLength{"length"};
constexpr TrackKey kStage{"stage"};

}  // namespace ballrig::quaternion_keys
