#pragma once

#include "document/scene_key.h"

/// The spin lesson's scene keys. Their defaults, units and ranges are in spin_lesson.cpp.
namespace ballrig::spin_keys {

constexpr PointKey kMoments{"moments"};
constexpr PointKey kOmega{"omega"};
constexpr TrackKey kTorque{"torque"};
constexpr ChoiceKey kShortcut{"shortcut"};
constexpr NumberKey kNaiveStep{"naive_step"};

}  // namespace ballrig::spin_keys
