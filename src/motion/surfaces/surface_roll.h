#pragma once

#include <vector>

#include "motion/rolling/keyed_roll.h"
#include "motion/surfaces/contact_motion.h"

namespace ballrig {

/// An ellipsoid that is moved along a path over a height field.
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

/// The orientation of a ball rolling along a SurfacePath, at any time from 0 on, from checkpoints.
class SurfaceRoll {
 public:
  struct Checkpoint {
    double timeS;
    glm::dquat floorFromBall;
    Contacts contacts;  ///< The contacts that may support the ball before the next checkpoint.
  };

  /// Throws InputError where the floor is undefined or too steep, or if the step budget runs out.
  SurfaceRoll(SurfacePath path, const glm::dquat& start, double endS, StepBudget& budget);

  [[nodiscard]] glm::dquat floorFromBall(double timeS) const;

 private:
  SurfacePath path_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace ballrig
