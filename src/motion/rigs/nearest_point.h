#pragma once

#include <span>

#include "roll/vectors.h"

namespace ballrig {

struct NearestPoint {
  glm::dvec3 pointM;
  glm::dvec3 faceNormal;  ///< A unit vector, to either side.
};

/// `corners` has three for each triangle. If none has an area, the point is infinitely far.
NearestPoint nearestOnMesh(std::span<const glm::dvec3> corners, const glm::dvec3& fromM);

}  // namespace ballrig
