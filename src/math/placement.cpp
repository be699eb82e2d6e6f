#include "math/placement.h"

namespace ballrig {

glm::dmat3 scaledAxes(const glm::dquat& rotation, const glm::dvec3& scales) {
  const glm::dmat3 axes = glm::mat3_cast(rotation);
  return {axes[0] * scales.x, axes[1] * scales.y, axes[2] * scales.z};
}

glm::dmat3 lowerTriangularFactor(const glm::dmat3& matrix) {
  const glm::dmat3 rows = glm::transpose(matrix);
  const glm::dvec3 first = glm::normalize(rows[0]);
  const glm::dvec3 third = glm::normalize(glm::cross(rows[0], rows[1]));
  return matrix * glm::dmat3(first, glm::cross(third, first), third);
}

glm::dmat4 placedAt(const glm::dmat3& axes, const glm::dvec3& origin) {
  return {{axes[0], 0}, {axes[1], 0}, {axes[2], 0}, {origin, 1}};
}

}  // namespace ballrig
