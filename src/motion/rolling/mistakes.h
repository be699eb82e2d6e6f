#pragma once

#include <optional>

#include "roll/ball_steps.h"

namespace ballrig {

enum class RollMistake {
  NoRotation,
  EulerExpressions,
  WrongSide,
  Backwards,
  WrongRadius,
  FixedRadius,
  EndRadius,
  DegreesForRadians,
};

struct MistakeFit {
  RollMistake mistake;
  double turnFactor;  ///< How many times the right amount the ball turns.
  double misfit;      ///< The share of the turning that the mistake leaves unexplained.
};

/// The simplest known mistake that explains the motion several times better than rolling does, and to within
/// `mostMisfit`. It does not depend on the ball's first pose, or on how its own axes are named.
std::optional<MistakeFit> fitMistake(std::span<const BallFrame> frames, double mostMisfit);

/// The slip that a wrong rig would have on this path: with an Euler angle for each axis, in the better order,
/// or with each turn added on the wrong side.
double slipOfEulerRig(std::span<const BallFrame> frames);
double slipOfWrongSideRig(std::span<const BallFrame> frames);

}  // namespace ballrig
