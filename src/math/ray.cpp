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

std::optional<double> distanceToTriangle(const Ray& ray, const std::array<glm::dvec3, 3>& corners) {
  const glm::dmat3 ways(corners[1] - corners[0], corners[2] - corners[0], -ray.direction);
  if (std::abs(glm::determinant(ways)) < 1e-100) return {};
  const glm::dvec3 solution = glm::inverse(ways) * (ray.origin - corners[0]);
  const bool hit = solution.x >= 0 && solution.y >= 0 && solution.x + solution.y <= 1 && solution.z > 0;
  return hit ? std::optional(solution.z) : std::nullopt;
}

glm::dvec3 pointOnLevel(const Ray& ray, double heightM, double reachM) {
  const glm::dvec2 heading(ray.direction);
  const double farthestM = reachM / std::max(glm::length(heading), 1e-9);
  const double distanceM = (heightM - ray.origin.z) / ray.direction.z;
  const bool inReach = distanceM > 0 && distanceM < farthestM;
  return {glm::dvec2(ray.origin) + heading * (inReach ? distanceM : farthestM), heightM};
}

double nearestFractionOfSegment(const glm::dvec3& point, const glm::dvec3& a, const glm::dvec3& b) {
  const double squared = glm::dot(b - a, b - a);
  return squared > 0 ? std::clamp(glm::dot(point - a, b - a) / squared, 0.0, 1.0) : 0.0;
}

double distanceToSegment(const glm::dvec3& point, const glm::dvec3& a, const glm::dvec3& b) {
  return glm::distance(point, a + nearestFractionOfSegment(point, a, b) * (b - a));
}

std::optional<double> distanceToTerrain(const Ray& ray,
                                        const std::function<double(const glm::dvec2&)>& heightM,
                                        double guessM, double reachM) {
  constexpr int kSteps = 150;
  const auto above = [&](double distanceM) { return ray.at(distanceM).z > heightM(ray.at(distanceM)); };
  const auto offsetM = [&](int step) { return reachM * std::pow(static_cast<double>(step) / kSteps, 3); };
  const bool first = above(guessM);
  for (int step = 1; step <= kSteps; ++step) {
    for (const double way : {-1.0, 1.0}) {
      double sameM = guessM + way * offsetM(step - 1);
      double otherM = guessM + way * offsetM(step);
      if (otherM <= 0 || above(otherM) == first) continue;
      for (int i = 0; i < 48; ++i)
        (above((sameM + otherM) / 2) == first ? sameM : otherM) = (sameM + otherM) / 2;
      return sameM;
    }
  }
  return std::nullopt;
}

Bounds boundsOf(std::span<const Sphere> spheres) {
  Bounds bounds{spheres.front().centre, spheres.front().centre};
  for (const Sphere& sphere : spheres)
    bounds = {glm::min(bounds.low, sphere.centre - sphere.radiusM),
              glm::max(bounds.high, sphere.centre + sphere.radiusM)};
  return bounds;
}

}  // namespace ballrig
