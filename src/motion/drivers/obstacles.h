#pragma once

#include <optional>
#include <span>
#include <vector>

#include "roll/cubic.h"

namespace ballrig {

/// An upright wall on a segment of the floor. With both ends at one position, it is a post.
struct Wall {
  static constexpr double kDefaultBounce = 0.8;

  glm::dvec2 fromM{0};
  glm::dvec2 toM{0};
  double bounce = kDefaultBounce;  ///< The coefficient of restitution.

  bool operator==(const Wall&) const = default;
};

using Walls = std::vector<Wall>;

/// A linear constraint on a velocity or an acceleration x: normal · x ≥ `least`.
struct LinearConstraint {
  glm::dvec3 normal;
  double least = 0;
  bool floor = false;  ///< The ball never leaves the floor, so one floor bound is always active.
};

/// Projects `wanted` onto the feasible set, as frictionless contacts do (Gauss's principle). If every `least`
/// is 0, the result is no longer than `wanted`. None if the bounds are infeasible.
std::optional<glm::dvec3> nearestAllowed(const glm::dvec3& wanted, std::span<const LinearConstraint> bounds);

/// A point's direction and distance from the nearest point of a wall.
struct WallSide {
  glm::dvec3 normal;  ///< Horizontal, towards the point.
  double distanceM;
  bool byEnd;
};

WallSide sideOf(const Wall& wall, const glm::dvec3& pointM);

// closing() and impactOn() return the fraction of the step, 0 to 1, at which a gap closes. They ignore
// overlaps up to `slackM`.

/// The gap is the first component of `gapM`. A gap that starts negative is shifted to start at zero.
std::optional<double> closing(Cubic gapM, double slackM);
/// The first impact with the wall of a ball whose centre follows `centreM`. No speed can tunnel through.
std::optional<double> impactOn(const Wall& wall, const Cubic& centreM, const Cubic& radiusM, double slackM);

}  // namespace ballrig
