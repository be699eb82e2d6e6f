#pragma once

#include "lessons/skin/skin_take.h"

namespace ballrig {

constexpr Overlay kPoseRingsOverlay{"pose_rings", true, 'G'};
constexpr Overlay kBoneColoursOverlay{"bone_colours", true};
constexpr Overlay kSkeletonOverlay{"skeleton", true};
constexpr Overlay kThinnestOverlay{"thinnest", true};

std::shared_ptr<const Snapshot> skinSnapshot(std::shared_ptr<const SkinTake> take, const LimbAngles& angles);

}  // namespace ballrig
