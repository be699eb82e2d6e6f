#include "math/best_rotation.h"

#include <cmath>

namespace ballrig {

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

}  // namespace ballrig
