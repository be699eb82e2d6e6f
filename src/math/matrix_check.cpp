#include "math/matrix_check.h"

#include <cmath>

#include "base/strings.h"
#include "math/best_rotation.h"

namespace ballrig {

namespace {

constexpr double kTypingSlack = 0.012;

}

std::optional<Message> whyNotRotation(const glm::dmat3& matrix) {
  for (int column = 0; column < 3; ++column) {
    const double length = glm::length(matrix[column]);
    if (std::abs(length - 1) > kTypingSlack) return Message{"matrix.length", {column + 1, fixed(length, 3)}};
  }
  for (const auto& pair : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 2)}) {
    const glm::dvec3& a = matrix[pair.first];
    const glm::dvec3& b = matrix[pair.second];
    if (std::abs(glm::dot(a, b)) <= 1.5 * kTypingSlack) continue;
    const double angleRad = std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
    return Message{"matrix.angle", {pair.first + 1, pair.second + 1, fixed(glm::degrees(angleRad), 1)}};
  }
  if (glm::determinant(matrix) < 0) return Message{"matrix.mirror"};
  return std::nullopt;
}

std::optional<glm::dquat> nearestRotation(const glm::dmat3& matrix) {
  const double size = glm::length(matrix[0]) + glm::length(matrix[1]) + glm::length(matrix[2]);
  const glm::dmat3 scaled = matrix * (3 / size);
  return glm::determinant(scaled) > 1e-9 ? std::optional(rotationPart(scaled)) : std::nullopt;
}

}  // namespace ballrig
