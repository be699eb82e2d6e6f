#include <algorithm>
#include <limits>

#include "motion/rigs/mesh_queries.h"

namespace ballrig {

namespace {

glm::dvec3 nearestOnTriangle(std::span<const glm::dvec3, 3> corners, const glm::dvec3& normal,
                             const glm::dvec3& from) {
  glm::dvec3 nearest = from - normal * glm::dot(from - corners[0], normal);
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < 3; ++i) {
    const glm::dvec3 edge = corners[(i + 1) % 3] - corners[i];
    if (glm::dot(glm::cross(edge, from - corners[i]), normal) >= 0) continue;
    const glm::dvec3 onEdge =
        corners[i] + edge * std::clamp(glm::dot(from - corners[i], edge) / glm::dot(edge, edge), 0.0, 1.0);
    if (glm::distance(onEdge, from) >= least) continue;
    least = glm::distance(onEdge, from);
    nearest = onEdge;
  }
  return nearest;
}

}  // namespace

NearestPoint nearestOnMesh(std::span<const glm::dvec3> corners, const glm::dvec3& fromM) {
  double leastSquared = std::numeric_limits<double>::infinity();
  NearestPoint best{glm::dvec3(leastSquared), kUp};
  for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
    const auto triangle = corners.subspan(i).first<3>();
    const glm::dvec3 toBox =
        fromM - glm::clamp(fromM, glm::min(triangle[0], glm::min(triangle[1], triangle[2])),
                           glm::max(triangle[0], glm::max(triangle[1], triangle[2])));
    if (glm::dot(toBox, toBox) >= leastSquared) continue;
    const glm::dvec3 across = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    if (glm::length(across) == 0) continue;
    const glm::dvec3 point = nearestOnTriangle(triangle, glm::normalize(across), fromM);
    const double squared = glm::dot(point - fromM, point - fromM);
    if (squared >= leastSquared) continue;
    leastSquared = squared;
    best = {point, glm::normalize(across)};
  }
  return best;
}

}  // namespace ballrig
