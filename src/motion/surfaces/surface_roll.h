#pragma once

#include <vector>

#include "motion/rolling/exact_roll.h"
#include "motion/surfaces/contact_motion.h"

namespace ballrig {

/// A ball of any shape, taken along a path over any floor.
struct SurfacePath {
  BallPath path;
  Track shape;  ///< The semi-axes, in radii.
  HeightField floor;

  [[nodiscard]] glm::dvec3 semiAxesM(double timeS) const {
    return path.radiusM.valueAt(timeS).x * shape.valueAt(timeS);
  }
  [[nodiscard]] ImposedMotion imposedAt(double timeS) const;

  /// Whether a shape's three semi-axes are equal at all times.
  static bool isRound(const Track& shape);
};

/// Its orientation at any time from 0 on, from checkpoints.
class SurfaceRoll {
 public:
  struct Checkpoint {
    double timeS;
    glm::dquat floorFromBall;
    Contacts contacts;  ///< Those that can hold the ball before the next checkpoint.
  };

  /// Throws InputError where the floor is undefined or too steep, or the work runs out.
  SurfaceRoll(SurfacePath path, const glm::dquat& start, double endS, StepBudget& budget);

  [[nodiscard]] glm::dquat floorFromBall(double timeS) const;

 private:
  SurfacePath path_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace ballrig
