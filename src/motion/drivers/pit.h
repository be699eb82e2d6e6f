#pragma once

#include "motion/drivers/ball_support.h"

namespace ballrig {

/// The floor close around a coasting ball. In a pointed pit the ball would oscillate ever faster as it lost
/// energy, with no impact to stop it, so once it cannot escape it is placed at the bottom.
struct Pit {
  const BallSupport& support;
  glm::dvec3 gravityMPerS2;
  DriverState ball;
  double reachM;

  /// Whether the floor pushes the ball firmly inwards from all sides, with no groove to leave by.
  [[nodiscard]] bool holdsBall() const;
  [[nodiscard]] glm::dvec3 bottomM() const;
};

}  // namespace ballrig
