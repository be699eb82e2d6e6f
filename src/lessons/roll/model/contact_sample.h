#pragma once

#include <memory>
#include <vector>

#include "lessons/roll/model/roll_pose.h"

namespace ballrig {

/// The distance between two samples of a route, in radii.
constexpr double kSampleSpacingRadii = 0.125;
/// Only this many samples are drawn on the floor, so that the cost does not grow with time.
constexpr std::size_t kMostSamples = 384;

/// Both balls at one point of their route, with their contacts.
struct ContactSample {
  std::size_t index = 0;  ///< Along the route, or along the drag.
  RollPose pose{};
  BallMotion left{};
  BallMotion right{};

  [[nodiscard]] const BallMotion& motion(Side side) const { return side == Side::Left ? left : right; }

  /// Whether the ball travels or slides.
  [[nodiscard]] bool moves(Side side) const {
    return glm::length(motion(side).velocityMPerS) + glm::length(motion(side).slipMPerS) >
           1e-7 * pose.radiusM;
  }

  /// The contact point's speed divided by the ball's: 0 is rolling, 1 is sliding with no spin, and 2 is
  /// spinning backwards. It is kSlipOnTheSpot for a ball that spins and hardly travels.
  [[nodiscard]] double slipFraction(Side side) const {
    const double slipMPerS = glm::length(motion(side).slipMPerS);
    const double speedMPerS = glm::length(motion(side).velocityMPerS);
    if (!moves(side)) return 0;
    return slipMPerS < kSlipOnTheSpot * speedMPerS ? slipMPerS / speedMPerS : kSlipOnTheSpot;
  }

  static constexpr double kSlipOnTheSpot = 100;
};

/// Oldest first.
using ContactSamples = std::vector<std::shared_ptr<const ContactSample>>;

}  // namespace ballrig
