#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>

#include "roll/cubic.h"
#include "roll/vectors.h"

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

struct Plane {
  glm::dvec3 point{0};
  glm::dvec3 normal = kUp;

  [[nodiscard]] double heightOf(const glm::dvec3& position) const {
    return glm::dot(position - point, normal);
  }
};

/// Needs at least one sphere.
Bounds boundsOf(std::span<const Sphere> spheres);

/// The distance along the ray to the near side of the sphere, if that lies ahead.
std::optional<double> distanceToSphere(const Ray& ray, const Sphere& sphere);

/// The distance along the ray to the triangle, hit from either side, if that lies ahead.
std::optional<double> distanceToTriangle(const Ray& ray, const std::array<glm::dvec3, 3>& corners);

/// Where the ray meets the horizontal plane at `heightM`. Near and above the horizon, where that point goes
/// to infinity, the result is `reachM` away in the ray's horizontal direction.
glm::dvec3 pointOnLevel(const Ray& ray, double heightM, double reachM);

/// The distance along the ray to the crossing of a height field that is nearest to `guessM`, so that a drag
/// stays on its own side of a hill. None if there is no crossing within `reachM` of `guessM`.
std::optional<double> distanceToTerrain(const Ray& ray,
                                        const std::function<double(const glm::dvec2&)>& heightM,
                                        double guessM, double reachM);

/// Where the segment is nearest to the point: 0 at `a`, and 1 at `b`.
double nearestFractionOfSegment(const glm::dvec3& point, const glm::dvec3& a, const glm::dvec3& b);
/// From a point to the nearest point of the segment from `a` to `b`.
double distanceToSegment(const glm::dvec3& point, const glm::dvec3& a, const glm::dvec3& b);

}  // namespace ballrig
