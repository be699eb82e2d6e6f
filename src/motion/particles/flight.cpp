#include "motion/particles/flight.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/limits.h"

namespace ballrig {

namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// The change in velocity (x) and position (y) from a unit acceleration that decays at the drag rate.
glm::dvec2 gainsOver(double timeS, double dragPerS) {
  const double x = dragPerS * timeS;
  if (x < 1e-3)
    return {timeS * (1 - x / 2 * (1 - x / 3 * (1 - x / 4))),
            timeS * timeS / 2 * (1 - x / 3 * (1 - x / 4 * (1 - x / 5)))};
  // expm1 is slower than exp, so use it only where 1 - exp(-x) would lose precision.
  const double decayS = 1 / dragPerS;
  const double speedGainS = (x < 0.1 ? -std::expm1(-x) : 1 - std::exp(-x)) * decayS;
  return {speedGainS, (timeS - speedGainS) * decayS};
}

}  // namespace

Motion ballisticMotion(const Motion& from, const ParticleEnvironment& air, double timeS) {
  const glm::dvec3 acceleration = air.accelerationAt(from.velocityMPerS);
  const glm::dvec2 gains = gainsOver(timeS, air.dragPerS);
  return {from.positionM + timeS * from.velocityMPerS + gains.y * acceleration,
          from.velocityMPerS + gains.x * acceleration};
}

double timeToLandS(const Motion& from, const ParticleEnvironment& air, double mostS) {
  constexpr int kMostSteps = 60;
  const double rise = from.velocityMPerS.z;
  const double lift = air.accelerationAt(from.velocityMPerS).z;
  // The height has at most one extremum, so the particle descends during a single interval.
  double turnS = kNever;
  if (const double gainS = rise * lift < 0 ? -rise / lift : kNever;
      gainS < kNever && air.dragPerS * gainS < 1)
    turnS = air.dragPerS * gainS > 1e-12 ? -std::log1p(-air.dragPerS * gainS) / air.dragPerS : gainS;
  double lowS = rise > 0 ? turnS : 0;
  double highS = rise < 0 ? std::min(turnS, mostS) : mostS;
  if (lowS >= highS || ballisticMotion(from, air, highS).positionM.z >= 0) return kNever;

  // Newton's method from the drag-free solution, with bisection to stay inside the interval.
  double timeS = lift < 0 ? (rise + std::sqrt(rise * rise - 2 * lift * from.positionM.z)) / -lift : highS;
  for (int step = 0; step < kMostSteps; ++step) {
    if (!(timeS >= lowS && timeS <= highS)) timeS = (lowS + highS) / 2;
    const Motion now = ballisticMotion(from, air, timeS);
    (now.positionM.z > 0 ? lowS : highS) = timeS;
    const double changeS = now.velocityMPerS.z < 0 ? -now.positionM.z / now.velocityMPerS.z : kNever;
    if (std::abs(changeS) < 1e-8 || highS - lowS < 1e-12) return std::clamp(timeS + changeS, lowS, highS);
    timeS += changeS;
  }
  return highS;
}

Motion bounced(const Motion& landing, const ParticleEnvironment& air) {
  return {{landing.positionM.x, landing.positionM.y, 0},
          {(1 - air.friction) * glm::dvec2(landing.velocityMPerS),
           air.bounce * std::abs(landing.velocityMPerS.z)}};
}

Motion stepped(const Motion& from, const ParticleEnvironment& air, double stepS) {
  // With strong drag a long step diverges, so clamp the velocity to keep it finite.
  const glm::dvec3 velocity = glm::clamp(from.velocityMPerS + stepS * air.accelerationAt(from.velocityMPerS),
                                         -limits::kCoordinateM, limits::kCoordinateM);
  const Motion next{from.positionM + stepS * velocity, velocity};
  return next.positionM.z < 0 ? bounced(next, air) : next;
}

}  // namespace ballrig
