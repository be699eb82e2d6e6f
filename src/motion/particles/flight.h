#pragma once

#include "math/vectors.h"

namespace ballrig {

/// What a particle flies through: a = gravity + drag · (wind − v), over a floor at z = 0.
struct ParticleEnvironment {
  double gravityMPerS2 = 0;
  double dragPerS = 0;
  glm::dvec3 windMPerS{0};
  double bounce = 0;    ///< The share of the speed into the floor that comes back.
  double friction = 0;  ///< The share of the speed along it that a bounce takes away.

  [[nodiscard]] glm::dvec3 accelerationAt(const glm::dvec3& velocityMPerS) const {
    return dragPerS * (windMPerS - velocityMPerS) - gravityMPerS2 * kUp;
  }
};

struct Motion {
  glm::dvec3 positionM{0};
  glm::dvec3 velocityMPerS{0};
};

/// In closed form, as if there were no floor.
Motion flown(const Motion& from, const ParticleEnvironment& air, double timeS);

/// How long until it meets the floor; infinity if that is not within `mostS`.
double timeToLandS(const Motion& from, const ParticleEnvironment& air, double mostS);

/// Just after it has met the floor.
Motion bounced(const Motion& landing, const ParticleEnvironment& air);

/// The usual shortcut: v += a·dt, x += v·dt, and then a bounce if that ends under the floor.
Motion stepped(const Motion& from, const ParticleEnvironment& air, double stepS);

}  // namespace ballrig
