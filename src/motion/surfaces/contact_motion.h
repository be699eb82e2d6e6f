#pragma once

#include "motion/surfaces/footprint.h"

namespace ballrig {

// The kinematics of a ball on its contacts. Everything is in the floor's frame.

/// The part of a ball's motion that its tracks prescribe.
struct ImposedMotion {
  glm::dvec2 velocityMPerS{0};  ///< The centre's horizontal velocity.
  glm::dvec3 growthMPerS{0};    ///< The semi-axes' rates of change.
};

struct BallMotion {
  glm::dvec3 velocityMPerS{0};
  glm::dvec3 omegaRadPerS{0};
  glm::dvec3 slipMPerS{0};  ///< The sliding velocity at the contact point.
};

/// Rolling with no slip and no spin about the normal. Throws InputError where the floor is too steep.
BallMotion rollingMotion(std::span<const Contact> contacts, const Ellipsoid& ball,
                         const ImposedMotion& imposed);

/// The motion of a ball that is forced to spin at `omegaRadPerS` and stays on the floor, so may slip.
BallMotion forcedMotion(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& imposed,
                        const glm::dvec3& omegaRadPerS);

}  // namespace ballrig
