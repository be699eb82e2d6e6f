#pragma once

#include <vector>

#include "math/wall.h"
#include "motion/drivers/driver_laws.h"
#include "motion/step_budget.h"

namespace ballrig {

/// All that decides where a driven ball goes.
struct Driver {
  DriverLaw law;
  Track targetM{};
  Track radiusM{glm::dvec3(1, 0, 0)};
  Walls walls{};
};

/// In the floor's frame.
struct Bounce {
  double timeS;
  glm::dvec3 placeM;  ///< Of the centre, seen from above.
  glm::dvec3 normal;  ///< From the wall to the ball.
  glm::dvec3 beforeMPerS;
  glm::dvec3 afterMPerS;
  double kept;  ///< The share of the speed across the wall.
};

struct DrivenPath {
  Track positionM;  ///< A key for each step, with its velocities, and a corner at each bounce.
  std::vector<Bounce> bounces;
  DriverState last;
};

/// Throws InputError if the work runs out, the ball leaves the limits, or the floor fails it.
DrivenPath drive(const Driver& driver, const DriverState& start, double untilS, StepBudget& budget);

}  // namespace ballrig
