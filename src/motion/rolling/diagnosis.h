#pragma once

#include <span>

#include "math/vectors.h"

namespace ballrig {

/// A ball on a level floor at one frame.
struct BallFrame {
  glm::dvec3 placeM;  ///< The centre's x and y.
  double radiusM;
  glm::dquat floorFromBall;
};

enum class RollFault {
  None,
  NoRotation,
  EulerExpressions,
  WrongSide,
  Backwards,
  WrongRadius,
  EndRadius,
  DegreesForRadians,
  Unknown
};

struct RollDiagnosis {
  RollFault fault;
  double worstErrorRad;  ///< From the true roll that starts in the ball's own first pose.
  std::size_t worstFrame;
  double turnFactor;  ///< How many times the right amount it turns, about the right axis.
};

/// Tries each known mistake against the motion, and names one only if it explains every frame to within
/// `toleranceRad`. The path is taken as straight between frames.
RollDiagnosis diagnoseRoll(std::span<const BallFrame> frames, double toleranceRad);

}  // namespace ballrig
