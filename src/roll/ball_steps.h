#pragma once

#include <span>
#include <vector>

#include "roll/vectors.h"

namespace ballrig {

/// A ball at one frame, in the floor's frame.
struct BallFrame {
  glm::dvec3 positionM;  ///< Of the centre. On a level floor its height makes no difference.
  double radiusM;  ///< From the centre to the contact, or in a groove to the line between the two contacts.
  glm::dquat floorFromBall;
  glm::dvec3 normal = kUp;  ///< From there towards the centre.
};

/// From one frame to the next, along a straight line. Turns are rotation vectors in the floor's frame.
struct BallStep {
  double radiusM;
  glm::dvec3 rollingRad;  ///< The turn that would not slip.
  glm::dvec3 turnRad;     ///< The ball's own turn.
  glm::dvec3 normal = kUp;

  [[nodiscard]] double lengthM() const { return radiusM * glm::length(rollingRad); }
  /// How far the contact point slides. A spin about the normal does not move it.
  [[nodiscard]] double slideM() const {
    return radiusM * glm::length(glm::cross(turnRad - rollingRad, normal));
  }
};

BallStep stepBetween(const BallFrame& from, const BallFrame& to);
std::vector<BallStep> stepsOf(std::span<const BallFrame> frames);

double pathLengthM(std::span<const BallStep> steps);

/// The contact's slide divided by the path's length: 0 is rolling, 1 is no spin, and 2 is spinning backwards.
double slipFraction(std::span<const BallStep> steps);

struct RollError {
  double angleRad = 0;
  std::size_t frame = 0;
  glm::dquat trueRoll = kNoRotation;  ///< At that frame.
};

/// Where the ball is furthest from the true roll that starts in its own first pose.
RollError worstRollError(std::span<const BallFrame> frames);

}  // namespace ballrig
