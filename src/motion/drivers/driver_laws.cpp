#include "motion/drivers/driver_laws.h"

#include "roll/euler.h"

namespace ballrig {

std::optional<double> Spring::dampingRatio() const {
  return stiffnessNPerM > 0 ? std::optional(dampingNSPerM / criticalDamping()) : std::nullopt;
}

std::optional<double> Spring::periodS() const {
  const double ratio = dampingRatio().value_or(1);
  if (ratio >= 1) return std::nullopt;
  return 2 * kPi / std::sqrt(stiffnessNPerM / massKg * (1 - ratio * ratio));
}

glm::dvec3 Follower::acceleration(const glm::dvec3& toTargetM, const glm::dvec3& velocityMPerS) const {
  return turnRatePerS() * bearingRad(velocityMPerS, toTargetM) * glm::cross(kUp, velocityMPerS);
}

glm::dvec3 Coasting::gravityAt(double timeS) const {
  return glm::conjugate(fromEuler({}, glm::radians(floorRotationDeg.valueAt(timeS)))) *
         (-gravityMPerS2 * kUp);
}

glm::dvec3 Coasting::acceleration(double timeS, const glm::dvec3& velocityMPerS, double inertia) const {
  return gravityAt(timeS) / inertia - dragPerS * velocityMPerS;
}

double bearingRad(const glm::dvec3& heading, const glm::dvec3& toTargetM) {
  const double aside = glm::cross(heading, toTargetM).z;
  const double ahead = glm::dot(heading, toTargetM);
  // Snap when collinear, so rounding neither picks a side nor deflects a follower about to cross its target.
  if (std::abs(aside) <= 1e-11 * glm::length(heading) * (1 + glm::length(toTargetM)))
    return ahead < 0 ? kPi : 0;
  return std::atan2(aside, ahead);
}

glm::dvec3 headingOf(const glm::dvec3& velocityMPerS, const glm::dvec3& toTargetM) {
  for (const glm::dvec3& way : {velocityMPerS, toTargetM}) {
    if (glm::length(way) > 0) return glm::normalize(way);
  }
  return unitAxis(0);
}

}  // namespace ballrig
