#pragma once

#include "lessons/gimbal/gimbal_take.h"

namespace ballrig {

constexpr Overlay kGimbalOverlay{"rings", true, 'G'};
constexpr Overlay kLockOverlay{"lock_marks", true};
constexpr Overlay kNoseTrailOverlay{"nose_trail", true};

/// The nose is on this sphere, which is high enough for the rings to clear the floor.
constexpr Sphere kAeroplaneBounds{{0, 0, 2}, 1};

/// The floor, and the aeroplane as its child.
std::vector<Node> gimbalNodes(const glm::dmat3& floorFromBody, Side side);

Scene drawGimbal(const GimbalTake& take, double timeS, const GimbalPose& pose, Side side, const View& view);

}  // namespace ballrig
