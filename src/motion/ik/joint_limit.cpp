#include "motion/ik/joint_limit.h"

#include <algorithm>
#include <cmath>

#include "roll/euler.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

double middleOf(const JointLimit& limit) {
  return (limit.minRad + limit.maxRad) / 2;
}
double halfRangeOf(const JointLimit& limit) {
  return (limit.maxRad - limit.minRad) / 2;
}

/// The cone's axis is the middle of the range about Z, so that the range need not include 0.
glm::dquat parentFromCone(const JointLimit& limit) {
  return glm::angleAxis(middleOf(limit), kUp);
}

glm::dquat clampedEuler(const glm::dquat& rotation, const JointLimit& limit) {
  glm::dvec3 anglesRad = principalEuler({}, rotation);
  anglesRad.z = limit.unwrappedRad(anglesRad.z);
  return fromEuler({}, glm::clamp(anglesRad, {-limit.twistRad, -limit.sideRad, limit.minRad},
                                  {limit.twistRad, limit.sideRad, limit.maxRad}));
}

glm::dquat limitedSwingTwist(const glm::dquat& rotation, const JointLimit& limit) {
  const glm::dquat inCone = withSignOf(glm::conjugate(parentFromCone(limit)) * rotation, kNoRotation);
  const double twistRad = 2 * std::atan2(inCone.x, inCone.w);
  const glm::dvec3 swingRad = toRotationVector(inCone * glm::angleAxis(-twistRad, unitAxis(0)));
  // Drop a swing component whose range is zero, so that it does not scale down the other component.
  glm::dvec2 kept(limit.sideRad > 0 ? swingRad.y : 0, halfRangeOf(limit) > 0 ? swingRad.z : 0);
  kept /= std::max(1.0, glm::length(kept / glm::max({limit.sideRad, halfRangeOf(limit)}, glm::dvec2(1e-12))));
  return parentFromCone(limit) * fromRotationVector({0, kept}) *
         glm::angleAxis(std::clamp(twistRad, -limit.twistRad, limit.twistRad), unitAxis(0));
}

}  // namespace

double JointLimit::unwrappedRad(double angleRad) const {
  if (!crossesHalfTurn()) return angleRad;
  return middleOf(*this) + std::remainder(angleRad - middleOf(*this), 2 * kPi);
}

glm::dquat limited(const glm::dquat& rotation, const JointLimit& limit, LimitRule rule) {
  return rule == LimitRule::EulerClamp ? clampedEuler(rotation, limit) : limitedSwingTwist(rotation, limit);
}

std::vector<glm::dvec3> limitBoundary(const JointLimit& limit, LimitRule rule, double scale) {
  constexpr int kPieces = 64;
  std::vector<glm::dvec3> rim;
  rim.reserve(kPieces + 1);
  for (int i = 0; i <= kPieces; ++i) {
    const double fraction = static_cast<double>(i) / kPieces;
    glm::dvec2 position = scale * glm::dvec2(std::sin(2 * kPi * fraction), std::cos(2 * kPi * fraction));
    glm::dquat turn;
    if (limit.sideRad == 0) {
      turn = glm::angleAxis(glm::mix(limit.minRad, limit.maxRad, fraction), kUp);
    } else if (rule == LimitRule::SwingTwist) {
      turn = parentFromCone(limit) *
             fromRotationVector({0, position.x * limit.sideRad, position.y * halfRangeOf(limit)});
    } else {
      position *= scale / std::max(std::abs(position.x), std::abs(position.y));
      turn = fromEuler({}, {0, position.x * std::min(limit.sideRad, kPi / 2),
                            middleOf(limit) + position.y * halfRangeOf(limit)});
    }
    rim.push_back(turn * unitAxis(0));
  }
  return rim;
}

glm::dquat turnBetween(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& spareAxis) {
  const glm::dvec3 normal = glm::cross(from, to);
  const double sine = glm::length(normal);
  const double cosine = glm::dot(from, to);
  if (sine > 1e-9) return glm::angleAxis(std::atan2(sine, cosine), normal / sine);
  if (cosine > 0) return glm::normalize(glm::dquat(2, normal));
  glm::dvec3 axis = spareAxis - from * glm::dot(spareAxis, from);
  if (glm::length(axis) < 1e-6) axis = glm::cross(from, std::abs(from.x) < 0.9 ? unitAxis(0) : unitAxis(1));
  return glm::angleAxis(kPi, glm::normalize(axis));
}

}  // namespace ballrig
