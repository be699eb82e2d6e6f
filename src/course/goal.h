#pragma once

#include <optional>

#include "course/course.h"
#include "lessons/take.h"
#include "motion/rolling/route_home.h"

namespace ballrig {

// What a step's Goal is judged by.

/// How far the puzzle's ball may be from its pose, or roll to be home. One press of an arrow key is more.
constexpr double kPoseReachRad = 20 * kPi / 180;

/// The right ball of a roll scene, measured from home, which is where it is at time 0.
struct BallFromHome {
  RolledBall now;
  glm::dvec3 homeM;  ///< In the floor's frame.
  double radiusM;
  glm::dquat firstPose;
  bool leftUnturned = false;  ///< The left ball has its first pose.

  [[nodiscard]] glm::dvec3 toM(const glm::dvec3& placeRadii) const { return homeM + radiusM * placeRadii; }
  [[nodiscard]] glm::dvec3 toRadii(const glm::dvec3& placeM) const { return (placeM - homeM) / radiusM; }
  [[nodiscard]] Route toRadii(Route placesM) const;
  [[nodiscard]] bool isHome() const { return glm::length(now.placeRadii) < kPoseReachRad; }
};

/// Empty unless the scene has a ball that goes where it is dragged.
std::optional<BallFromHome> ballFromHome(const Take& take, const Snapshot& snapshot);

/// The left pane's Euler angles, if the scene has any and an order for them.
std::optional<glm::dvec3> leftAnglesRad(const Take& take, const Snapshot& snapshot);

/// When the number between the panes is greatest.
double worstTimeS(const Take& take);

/// Throws InputError if the goal cannot be met in this scene.
void checkGoal(const Goal& goal, const Take& take);

}  // namespace ballrig
