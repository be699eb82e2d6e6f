#pragma once

#include "roll/vectors.h"

namespace ballrig {

struct AxisAngle {
  glm::dvec3 axis;  ///< A unit vector, even when there is no turn.
  double angleRad;  ///< 0 to pi.
};

/// The exponential map: the vector's direction is the axis, and its length the angle.
glm::dquat fromRotationVector(const glm::dvec3& rotationRad);

/// Of the two equivalent axis-angle forms, the one with the smaller angle.
AxisAngle toAxisAngle(const glm::dquat& rotation);

/// The inverse of fromRotationVector, no longer than pi.
glm::dvec3 toRotationVector(const glm::dquat& rotation);

/// The smallest turn from one orientation to the other: 0 to pi.
double angleBetweenRad(const glm::dquat& a, const glm::dquat& b);

/// Slerp along the shorter arc.
glm::dquat slerpShort(const glm::dquat& from, const glm::dquat& to, double fraction);

/// `rotation` or its negative (the same rotation), whichever is nearer to `reference`.
glm::dquat withSignOf(const glm::dquat& rotation, const glm::dquat& reference);

}  // namespace ballrig
