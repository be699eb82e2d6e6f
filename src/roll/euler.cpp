#include "roll/euler.h"

#include <cmath>

namespace ballrig {

namespace {

glm::dvec3 unwrapped(const glm::dvec3& anglesRad, const glm::dvec3& nearRad) {
  return anglesRad + 2 * kPi * glm::round((nearRad - anglesRad) / (2 * kPi));
}

}  // namespace

std::string EulerOrder::name() const {
  return axisLetter(inner) + axisLetter(middle) + axisLetter(outer);
}

std::vector<std::string> eulerOrderNames() {
  return {"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};
}

std::array<GimbalFrame, 3> gimbalFrames(EulerOrder order, const glm::dvec3& anglesRad) {
  const auto turn = [&](int axis) { return glm::angleAxis(anglesRad[axis], unitAxis(axis)); };
  const glm::dquat outer = turn(order.outer);
  const glm::dquat middle = outer * turn(order.middle);
  return {{{order.outer, outer}, {order.middle, middle}, {order.inner, middle * turn(order.inner)}}};
}

glm::dquat fromEuler(EulerOrder order, const glm::dvec3& anglesRad) {
  return gimbalFrames(order, anglesRad).back().parentFromRing;
}

glm::dvec3 nearestEuler(EulerOrder order, const glm::dquat& rotation, const glm::dvec3& previousRad) {
  // Reversing the outer axis of a left-handed order makes every order look like XYZ.
  const double handed = (order.inner + 1) % 3 == order.middle ? 1 : -1;
  const glm::dvec3 vector(rotation.x, rotation.y, rotation.z);
  const double x = vector[order.inner];
  const double y = vector[order.middle];
  const double z = vector[order.outer] * handed;

  // The polar angles of these 2D vectors are half the difference and half the sum of the inner and outer
  // angles. At gimbal lock one vector vanishes, and the other stays exact.
  const glm::dvec2 difference(rotation.w + y, x - z);
  const glm::dvec2 sum(rotation.w - y, x + z);
  double halfDifference = std::atan2(difference.y, difference.x);
  double halfSum = std::atan2(sum.y, sum.x);
  constexpr double kLocked = 1e-10;
  if (glm::length(sum) < kLocked) halfSum = halfDifference + handed * previousRad[order.outer];
  if (glm::length(difference) < kLocked) halfDifference = halfSum - handed * previousRad[order.outer];

  glm::dvec3 first(0);
  first[order.inner] = halfSum + halfDifference;
  first[order.middle] = 2 * std::atan2(glm::length(difference), glm::length(sum)) - kPi / 2;
  first[order.outer] = handed * (halfSum - halfDifference);
  const glm::dvec3 second = unwrapped(secondEuler(order, first), previousRad);
  first = unwrapped(first, previousRad);
  return glm::distance(first, previousRad) <= glm::distance(second, previousRad) ? first : second;
}

glm::dvec3 principalEuler(EulerOrder order, const glm::dquat& rotation) {
  const glm::dvec3 anglesRad = nearestEuler(order, rotation, glm::dvec3(0));
  return std::abs(anglesRad[order.middle]) > kPi / 2 + 1e-9 ? secondEuler(order, anglesRad) : anglesRad;
}

double lockDistanceRad(EulerOrder order, const glm::dvec3& anglesRad) {
  return kPi / 2 - std::abs(std::remainder(anglesRad[order.middle], kPi));
}

glm::dvec3 angularVelocity(EulerOrder order, const glm::dvec3& anglesRad, const glm::dvec3& ratesRadPerS) {
  glm::dvec3 omega(0);
  for (const GimbalFrame& ring : gimbalFrames(order, anglesRad)) {
    omega += ring.parentFromRing * unitAxis(ring.axis) * ratesRadPerS[ring.axis];
  }
  return omega;
}

glm::dvec3 secondEuler(EulerOrder order, const glm::dvec3& anglesRad) {
  glm::dvec3 second = anglesRad + kPi;
  second[order.middle] = kPi - anglesRad[order.middle];
  for (int axis = 0; axis < 3; ++axis) second[axis] = std::remainder(second[axis], 2 * kPi);
  return second;
}

glm::dvec3 weakestAxis(EulerOrder order, const glm::dvec3& anglesRad) {
  return gimbalFrames(order, anglesRad).front().parentFromRing * unitAxis(order.inner);
}

std::optional<glm::dvec3> ratesAboutWeakestAxis(EulerOrder order, const glm::dvec3& anglesRad) {
  const glm::dvec3 innerAxis = fromEuler(order, anglesRad) * unitAxis(order.inner);
  const double reach = glm::dot(innerAxis, weakestAxis(order, anglesRad));
  if (std::abs(reach) < 1e-9) return std::nullopt;
  // The inner ring makes the turn; the outer ring cancels the part of it about the outer axis.
  glm::dvec3 rates(0);
  rates[order.inner] = 1 / reach;
  rates[order.outer] = -innerAxis[order.outer] / reach;
  return rates;
}

}  // namespace ballrig
