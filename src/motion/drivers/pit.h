#pragma once

#include "motion/drivers/ball_support.h"

namespace ballrig {

/// The floor just round a free ball. In a pit that comes to a point, the ball would rattle ever faster as it
/// slowed down, with no impact to end that; so once it cannot leave the very bottom, it is put there.
struct Pit {
  const BallSupport& support;
  glm::dvec3 gravityMPerS2;
  DriverState ball;
  double reachM;

  /// Whether the floor pushes it firmly back from all round, with no groove to leave by.
  [[nodiscard]] bool holdsBall() const;
  [[nodiscard]] glm::dvec3 bottomM() const;
};

}  // namespace ballrig
