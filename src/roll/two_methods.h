#pragma once

#include <array>

#include "roll/vectors.h"

namespace ballrig {

/// The left ball's angles about X, Y and Z, in radians: the defaults of `expression_x`, `_y` and `_z`.
std::array<const char*, 3> eulerExpressions();

/// What eulerExpressions() give for a ball that is `travelM` from its start.
glm::dvec3 eulerBallRad(const glm::dvec3& travelM, double radiusM);

/// The right ball's orientation after its centre has moved in a straight line by `stepM` over a level floor.
glm::dquat rollStep(const glm::dquat& floorFromBall, const glm::dvec3& stepM, double radiusM);

}  // namespace ballrig
