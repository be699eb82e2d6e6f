#pragma once

#include "math/track.h"
#include "roll/exact_roll.h"

namespace ballrig {

/// A ball's motion over a level floor.
struct BallPath {
  Track positionM;  ///< x and y of the centre.
  Track radiusM;    ///< In the first component.
};

/// One step of the true roll: to `untilS`, to the next key, or as far as keeps the error at rounding level.
/// Throws InputError if the motion is too sudden.
RollState stepRoll(const BallPath& path, const RollState& state, double untilS);

/// As many steps as it takes to reach `untilS`.
RollState advanceRoll(const BallPath& path, RollState state, double untilS);

/// A cheap estimate of the number of steps in the roll from time 0 to `endS`.
double estimateRollSteps(const BallPath& path, double endS);

}  // namespace ballrig
