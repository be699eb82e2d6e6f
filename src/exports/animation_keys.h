#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/tasks/progress.h"
#include "formats/meshes/gltf.h"

namespace ballrig {

/// Keys between which a player's linear interpolation stays within `errorRad` of `placementAt`, at every time
/// that glTF's 32-bit times can tell apart.
///
/// There is a key at each of `landmarksS`, which must be sorted and include every frame and every corner of
/// the motion. More are added as needed. Throws InputError if glTF's 32-bit times are too coarse, or if too
/// many keys are needed.
std::vector<PlacementKey> animationKeys(const std::function<Placement(double timeS)>& placementAt,
                                        std::span<const double> landmarksS, double errorRad,
                                        const Progress& progress);

}  // namespace ballrig
