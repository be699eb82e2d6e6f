#include "roll/rotation.h"

#include <cmath>

namespace ballrig {

glm::dquat fromRotationVector(const glm::dvec3& rotationRad) {
  const double angleRad = glm::length(rotationRad);
  // For a tiny angle, sin(a/2)/a rounds to 1/2, and the division could be 0/0.
  const double scale = angleRad < 1e-8 ? 0.5 : std::sin(angleRad / 2) / angleRad;
  return {std::cos(angleRad / 2), scale * rotationRad};
}

AxisAngle toAxisAngle(const glm::dquat& rotation) {
  const glm::dquat q = withSignOf(rotation, kNoRotation);
  const glm::dvec3 vector(q.x, q.y, q.z);
  const double sine = glm::length(vector);
  // Unlike acos, atan2 is precise near a zero angle and accepts a w slightly over 1.
  return {sine > 1e-14 ? vector / sine : kUp, 2 * std::atan2(sine, q.w)};
}

glm::dvec3 toRotationVector(const glm::dquat& rotation) {
  const AxisAngle turn = toAxisAngle(rotation);
  return turn.axis * turn.angleRad;
}

double angleBetweenRad(const glm::dquat& a, const glm::dquat& b) {
  return toAxisAngle(b * glm::conjugate(a)).angleRad;
}

glm::dquat slerpShort(const glm::dquat& from, const glm::dquat& to, double fraction) {
  return fromRotationVector(toRotationVector(to * glm::conjugate(from)) * fraction) * from;
}

glm::dquat withSignOf(const glm::dquat& rotation, const glm::dquat& reference) {
  return glm::dot(rotation, reference) < 0 ? -rotation : rotation;
}

}  // namespace ballrig
