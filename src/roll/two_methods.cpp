#include "roll/two_methods.h"

namespace ballrig {

glm::dvec3 eulerBallRad(const glm::dvec3& travelM, double radiusM) {
  return glm::cross(kUp, travelM) / radiusM;
}

// Euler: each angle is the distance along one axis, as a fraction of the circumference, times a full turn.
// The pose depends only on where the ball is, not on how it got there, so it is right only along X or Y.
std::array<const char*, 3> eulerExpressions() {
  return {"-degToRad(posY/(2*pi*radius))*360",  // about X
          "degToRad(posX/(2*pi*radius))*360",   // about Y
          "0"};                                 // about Z
}

// Quaternion: each step adds one rotation, about the horizontal axis perpendicular to the step.
// The pose accumulates, so it is right on any path.
glm::dquat rollStep(const glm::dquat& floorFromBall, const glm::dvec3& stepM, double radiusM) {
  const double distanceM = glm::length(stepM);
  if (distanceM == 0) return floorFromBall;
  const glm::dvec3 axis = glm::cross(kUp, stepM / distanceM);
  const double angleRad = distanceM / radiusM;
  // The axis is the floor's, not the ball's own, so the new turn multiplies on the left.
  return glm::normalize(glm::angleAxis(angleRad, axis) * floorFromBall);
}

}  // namespace ballrig
