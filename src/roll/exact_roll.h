#pragma once

#include <optional>

#include "roll/cubic.h"

namespace ballrig {

// rollStep() of two_methods.h is exact for a straight step at a constant radius. This refines it for curved
// paths and changing radii, by a power series, so that the result does not depend on the frame rate.

/// The velocity at which the lowest point of a ball slides along a level floor. Zero if it rolls.
glm::dvec3 slipVelocity(const glm::dvec3& velocityMPerS, const glm::dvec3& omegaRadPerS, double radiusM);

struct RollState {
  double timeS = 0;
  glm::dquat floorFromBall = kNoRotation;
};

/// The most that one step of stepRoll() turns the ball on a curve.
constexpr double kTurnPerStepRad = 4;

/// One step of the true roll: to `untilS`, to the end of a span, or as far as keeps the error at rounding
/// level. The radius is the first component. Nullopt if the motion is too sudden for the time to advance.
std::optional<RollState> stepRoll(const Span& position, const Span& radius, const RollState& state,
                                  double untilS);

/// The orientation after the centre has followed the whole of `pathM`, with the radius in the first component
/// of `radiusM`. Throws std::domain_error if the radius is not positive, or the motion is too sudden.
glm::dquat rollAlong(const glm::dquat& floorFromBall, const Cubic& pathM, const Cubic& radiusM);

}  // namespace ballrig
