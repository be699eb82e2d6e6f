#pragma once

#include <optional>

#include "math/vectors.h"

namespace ballrig {

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;  ///< Unit length.

  [[nodiscard]] glm::dvec3 at(double distanceM) const { return origin + distanceM * direction; }
};

struct Sphere {
  glm::dvec3 centre{0};
  double radiusM = 0;
};

/// The distance along the ray to the near side of the sphere, if that lies ahead.
std::optional<double> distanceToSphere(const Ray& ray, const Sphere& sphere);

/// Where the ray meets the level plane at `heightM`. Near and above the horizon, where that point runs off to
/// infinity, it stops `reachM` away in the ray's heading.
glm::dvec3 pointOnLevel(const Ray& ray, double heightM, double reachM);

/// From a point to the nearest point of the segment from `a` to `b`.
double distanceToSegment(const glm::dvec3& point, const glm::dvec3& a, const glm::dvec3& b);

}  // namespace ballrig
