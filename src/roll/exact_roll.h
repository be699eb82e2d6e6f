#pragma once

#include "math/track.h"

namespace ballrig {

// rollStep() of two_methods.h is exact for a straight step at a constant radius. This refines it for curved
// paths and changing radii, by a power series, so that the result does not depend on the frame rate.

/// The velocity at which the lowest point of a ball slides along a level floor. Zero if it rolls.
glm::dvec3 slipVelocity(const glm::dvec3& velocityMPerS, const glm::dvec3& omegaRadPerS, double radiusM);

/// A ball's motion over a level floor.
struct BallPath {
  Track positionM;  ///< x and y of the centre.
  Track radiusM;    ///< In the first component.
};

struct RollState {
  double timeS = 0;
  glm::dquat floorFromBall = kNoRotation;
};

/// One step of the true roll: to `untilS`, to the next key, or as far as keeps the error at rounding level.
RollState stepRoll(const BallPath& path, const RollState& state, double untilS);

/// As many steps as it takes to reach `untilS`.
RollState advanceRoll(const BallPath& path, RollState state, double untilS);

/// A cheap estimate of the number of steps in the roll from time 0 to `endS`.
double estimateRollSteps(const BallPath& path, double endS);

}  // namespace ballrig
