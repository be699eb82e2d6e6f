#pragma once

#include <vector>

#include "motion/drivers/driver_laws.h"
#include "motion/drivers/obstacles.h"
#include "motion/step_budget.h"

namespace ballrig {

/// Everything that determines a driven ball's path.
struct Driver {
  DriverLaw law;
  Track targetM{};
  Track radiusM{glm::dvec3(1, 0, 0)};
  Walls walls{};
};

/// In the floor's frame.
struct Bounce {
  double timeS;
  glm::dvec3 positionM;  ///< The ball's centre, projected to z = 0.
  glm::dvec3 normal;     ///< From the wall to the ball.
  glm::dvec3 beforeMPerS;
  glm::dvec3 afterMPerS;
  double kept;  ///< The coefficient of restitution.
};

struct DrivenPath {
  Track positionM;  ///< A key for each step, with its velocities, and a corner at each bounce.
  std::vector<Bounce> bounces;
  DriverState last;
};

/// Throws InputError if the budget runs out, the ball goes out of range, or the floor is undefined or steep.
DrivenPath drive(const Driver& driver, const DriverState& start, double untilS, StepBudget& budget);

}  // namespace ballrig
