#include "math/ray.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

std::optional<double> distanceToSphere(const Ray& ray, const Sphere& sphere) {
  const double closestM = glm::dot(sphere.centre - ray.origin, ray.direction);
  const double missM = glm::distance(ray.at(closestM), sphere.centre);
  if (missM > sphere.radiusM) return std::nullopt;
  const double distanceM = closestM - std::sqrt(sphere.radiusM * sphere.radiusM - missM * missM);
  return distanceM > 0 ? std::optional(distanceM) : std::nullopt;
}

glm::dvec3 pointOnLevel(const Ray& ray, double heightM, double reachM) {
  const glm::dvec2 heading(ray.direction);
  const double farthestM = reachM / std::max(glm::length(heading), 1e-9);
  const double distanceM = (heightM - ray.origin.z) / ray.direction.z;
  const bool inReach = distanceM > 0 && distanceM < farthestM;
  return {glm::dvec2(ray.origin) + heading * (inReach ? distanceM : farthestM), heightM};
}

double distanceToSegment(const glm::dvec3& point, const glm::dvec3& a, const glm::dvec3& b) {
  const double squared = glm::dot(b - a, b - a);
  const double share = squared > 0 ? std::clamp(glm::dot(point - a, b - a) / squared, 0.0, 1.0) : 0.0;
  return glm::distance(point, a + share * (b - a));
}

}  // namespace ballrig
