#pragma once

#include <optional>
#include <span>

#include "math/ray.h"
#include "roll/vectors.h"

namespace ballrig {

struct NearestPoint {
  glm::dvec3 pointM;
  glm::dvec3 faceNormal;  ///< A unit vector, to either side.
};

/// `corners` has three for each triangle. If none has an area, the point is infinitely far.
NearestPoint nearestOnMesh(std::span<const glm::dvec3> corners, const glm::dvec3& fromM);

/// The sphere that most of a mesh lies on, or none if it is not a ball. `corners` has three for each
/// triangle. A seam, dimples or a small marker do not count against it, and anything as round as an
/// icosahedron passes.
std::optional<Sphere> sphereOfMesh(std::span<const glm::dvec3> corners);

}  // namespace ballrig
