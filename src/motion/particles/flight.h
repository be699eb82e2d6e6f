#pragma once

#include "roll/vectors.h"

namespace ballrig {

/// The forces on a particle: a = gravity + drag · (wind − v), over a floor at z = 0.
struct ParticleEnvironment {
  double gravityMPerS2 = 0;
  double dragPerS = 0;
  glm::dvec3 windMPerS{0};
  double bounce = 0;    ///< The coefficient of restitution.
  double friction = 0;  ///< The fraction of the horizontal speed lost in a bounce.

  [[nodiscard]] glm::dvec3 accelerationAt(const glm::dvec3& velocityMPerS) const {
    return dragPerS * (windMPerS - velocityMPerS) - gravityMPerS2 * kUp;
  }
};

struct Motion {
  glm::dvec3 positionM{0};
  glm::dvec3 velocityMPerS{0};
};

/// The motion after `timeS`, in closed form, ignoring the floor.
Motion ballisticMotion(const Motion& from, const ParticleEnvironment& air, double timeS);

/// The time until the particle hits the floor; infinity if that is not within `mostS`.
double timeToLandS(const Motion& from, const ParticleEnvironment& air, double mostS);

/// The motion just after hitting the floor.
Motion bounced(const Motion& landing, const ParticleEnvironment& air);

/// One semi-implicit Euler step: v += a·dt, x += v·dt, and a bounce if that ends below the floor.
Motion stepped(const Motion& from, const ParticleEnvironment& air, double stepS);

}  // namespace ballrig
