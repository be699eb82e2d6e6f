#include "math/best_rotation.h"

#include <cmath>

#include "base/strings.h"

namespace ballrig {

namespace {

constexpr double kTypingSlack = 0.012;

}  // namespace

glm::dquat bestRotation(std::span<const glm::dvec3> from, std::span<const glm::dvec3> to) {
  glm::dmat3 b(0);
  for (std::size_t i = 0; i < from.size(); ++i) b += glm::outerProduct(to[i], from[i]);
  const double size = glm::length(b[0]) + glm::length(b[1]) + glm::length(b[2]);
  if (size < 1e-200) return kNoRotation;
  b /= size;

  // Davenport's method: the quaternion is the eigenvector of k with the greatest eigenvalue.
  const double trace = b[0][0] + b[1][1] + b[2][2];
  const glm::dvec3 z(b[1][2] - b[2][1], b[2][0] - b[0][2], b[0][1] - b[1][0]);
  const glm::dmat3 s = b + glm::transpose(b) - glm::dmat3(trace);
  glm::dmat4 k = glm::dmat4({s[0], z.x}, {s[1], z.y}, {s[2], z.z}, {z, trace}) + glm::dmat4(2);
  // All eigenvalues are now positive, so repeated squaring converges on the greatest one's eigenvector.
  for (int round = 0; round < 40; ++round) {
    k = k * k;
    k /= k[0][0] + k[1][1] + k[2][2] + k[3][3];
  }
  // Prefer the w column: if several rotations fit equally well, it gives the one with the smallest angle.
  int column = 3;
  for (int i = 0; i < 3; ++i) column = k[i][i] > 100 * k[column][column] ? i : column;
  return glm::normalize(glm::dquat(k[column].w, glm::dvec3(k[column])));
}

glm::dquat rotationPart(const glm::dmat3& matrix) {
  // Newton's iteration for the polar decomposition. Dividing by the signed cube root removes a reflection.
  glm::dmat3 axes = matrix / std::cbrt(glm::determinant(matrix));
  for (int round = 0; round < 30; ++round) {
    const glm::dmat3 change = (glm::transpose(glm::inverse(axes)) - axes) / 2.0;
    axes += change;
    if (glm::length(change[0]) + glm::length(change[1]) + glm::length(change[2]) < 1e-7) break;
  }
  return glm::normalize(glm::quat_cast(axes));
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
