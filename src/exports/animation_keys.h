#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/tasks/progress.h"
#include "formats/meshes/gltf.h"

namespace ballrig {

/// Keys between which a player's straight blend stays within 0.02° of `placementAt`.
///
/// There is one at each of `landmarksS`, which rise and hold every frame and every corner of the motion, and
/// as many more as it takes. Throws InputError if glTF's 32-bit times are too coarse for that, or it takes
/// too many.
std::vector<PlacementKey> animationKeys(const std::function<Placement(double timeS)>& placementAt,
                                        std::span<const double> landmarksS, const Progress& progress);

}  // namespace ballrig
