#pragma once

#include <optional>
#include <span>

#include "math/cubic.h"
#include "math/wall.h"

namespace ballrig {

/// A velocity or an acceleration x must have normal · x at least `least`.
struct Bound {
  glm::dvec3 normal;
  double least = 0;
  bool floor = false;  ///< The ball never leaves the floor, so one such bound is always met exactly.
};

/// The allowed vector that is nearest to `wanted`, which is what frictionless contacts make of it (Gauss's
/// principle). It is never longer, if every `least` is 0. None if the bounds contradict each other.
std::optional<glm::dvec3> nearestAllowed(const glm::dvec3& wanted, std::span<const Bound> bounds);

/// Where a point is, seen from the nearest point of a wall.
struct WallSide {
  glm::dvec3 normal;  ///< Level, and towards the point.
  double distanceM;
  bool byEnd;
};

WallSide sideOf(const Wall& wall, const glm::dvec3& pointM);

// Overlaps up to `slackM` do not count. These two return the share of the step, from 0 to 1, at which the gap
// closes.

/// `gapM` is in the first component. One that starts below zero counts from there.
std::optional<double> closing(Cubic gapM, double slackM);
/// The first time that a ball whose centre follows `centreM` meets the wall. No speed is too great for this.
std::optional<double> impactOn(const Wall& wall, const Cubic& centreM, const Cubic& radiusM, double slackM);

}  // namespace ballrig
