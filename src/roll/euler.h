#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "roll/vectors.h"

namespace ballrig {

/// The axes (0 for X) in the order in which their rotations apply, about fixed axes. XYZ is Rz·Ry·Rx, with Z
/// the outer ring. Angles are stored as [x, y, z] in every order.
struct EulerOrder {
  int inner = 0;
  int middle = 1;
  int outer = 2;

  /// `name` is one of eulerOrderNames().
  static EulerOrder named(std::string_view name) { return {name[0] - 'X', name[1] - 'X', name[2] - 'X'}; }
  [[nodiscard]] std::string name() const;
};

std::vector<std::string> eulerOrderNames();

/// One ring of a gimbal: the axis that it turns about, and its orientation after that turn.
struct GimbalFrame {
  int axis;
  glm::dquat parentFromRing;
};

/// The outer ring, the middle one that it carries, and the inner one, which holds the body.
std::array<GimbalFrame, 3> gimbalFrames(EulerOrder order, const glm::dvec3& anglesRad);

glm::dquat fromEuler(EulerOrder order, const glm::dvec3& anglesRad);

/// The Euler angles for `rotation` that are nearest to `previousRad`, allowing for whole turns. At gimbal
/// lock, where only a sum or a difference is determined, the outer angle keeps its value.
glm::dvec3 nearestEuler(EulerOrder order, const glm::dquat& rotation, const glm::dvec3& previousRad);

/// The Euler angles with the middle one within ±pi/2 and the others within ±pi.
glm::dvec3 principalEuler(EulerOrder order, const glm::dquat& rotation);

/// The distance from the middle angle to the nearest gimbal lock: 0 to pi/2.
double lockDistanceRad(EulerOrder order, const glm::dvec3& anglesRad);

/// In the parent's frame, in radians per second.
glm::dvec3 angularVelocity(EulerOrder order, const glm::dvec3& anglesRad, const glm::dvec3& ratesRadPerS);

/// The other Euler angles that give the same rotation, each from -pi to pi.
glm::dvec3 secondEuler(EulerOrder order, const glm::dvec3& anglesRad);

/// The unit axis, in the parent's frame, perpendicular to the outer and middle rings' axes. Only the inner
/// ring can turn the body about it, and at gimbal lock no ring can.
glm::dvec3 weakestAxis(EulerOrder order, const glm::dvec3& anglesRad);

/// The angle rates that turn the body about weakestAxis() at unit speed. None at gimbal lock.
std::optional<glm::dvec3> ratesAboutWeakestAxis(EulerOrder order, const glm::dvec3& anglesRad);

}  // namespace ballrig
