#pragma once

#include <vector>

#include "roll/vectors.h"

namespace ballrig {

/// How far a joint may turn its bone, which lies along the joint's X axis.
struct JointLimit {
  double minRad = 0;  ///< About Z.
  double maxRad = 0;
  double sideRad = 0;   ///< About Y, either way.
  double twistRad = 0;  ///< About X, either way.

  [[nodiscard]] bool isHinge() const { return sideRad == 0 && twistRad == 0; }
  [[nodiscard]] bool crossesHalfTurn() const { return minRad < -kPi || maxRad > kPi; }
  /// For a range that crosses ±180°, the same angle about Z within half a turn of the range's middle.
  [[nodiscard]] double unwrappedRad(double angleRad) const;
};

enum class LimitRule {
  EulerClamp,  ///< The rotation is split into XYZ angles, and each is clamped.
  SwingTwist,  ///< The bone is kept inside an elliptical cone, and its twist is clamped.
};

/// The rotation itself if the limit allows it, and otherwise one on the limit's edge.
glm::dquat limited(const glm::dquat& rotation, const JointLimit& limit, LimitRule rule);

/// The boundary of the bone's allowed directions, in its parent's frame; an arc for a hinge. A `scale` below
/// 1 shrinks the loop towards its centre.
std::vector<glm::dvec3> limitBoundary(const JointLimit& limit, LimitRule rule, double scale = 1);

/// The shortest rotation from one unit vector to another. For opposite vectors, the axis is the perpendicular
/// nearest to `spareAxis`.
glm::dquat turnBetween(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& spareAxis);

}  // namespace ballrig
