#pragma once

#include "motion/surfaces/footprint.h"

namespace ballrig {

// How a ball moves on its contacts. All is in the floor's frame.

/// How a ball is being moved and reshaped.
struct ImposedMotion {
  glm::dvec2 velocityMPerS{0};  ///< Of the centre, seen from above.
  glm::dvec3 growthMPerS{0};    ///< Of the semi-axes.
};

/// How one ball is moving.
struct BallMotion {
  glm::dvec3 velocityMPerS{0};
  glm::dvec3 omegaRadPerS{0};
  glm::dvec3 slipMPerS{0};  ///< Of the point that touches the floor.
};

/// With no slip, and no spin about the normal. Throws InputError where the floor is too steep for that.
BallMotion rollingMotion(std::span<const Contact> contacts, const Ellipsoid& ball, const ImposedMotion& push);

/// That of a ball that is turned at `omegaRadPerS` whatever the floor does, and stays on it.
BallMotion forcedMotion(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& push,
                        const glm::dvec3& omegaRadPerS);

}  // namespace ballrig
