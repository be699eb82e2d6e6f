#pragma once

#include "document/scene_key.h"

/// The skin lesson's scene keys. Their defaults, units and ranges are in skin_lesson.cpp.
namespace ballrig::skin_keys {

constexpr ChoiceKey kRig{"rig"};
constexpr ChoiceKey kLeftBinding{"left_binding"};
constexpr NumberKey kBlend{"blend"};
constexpr TrackKey kTwist{"twist"};
constexpr TrackKey kBend{"bend"};
constexpr TrackKey kShoulder{"shoulder"};
constexpr TrackKey kWrist{"wrist"};
constexpr RowsKey kTubeWeights{"tube_weights"};
constexpr RowsKey kArmWeights{"arm_weights"};

}  // namespace ballrig::skin_keys
