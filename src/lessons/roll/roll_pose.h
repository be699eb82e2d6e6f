#pragma once

#include "math/ray.h"
#include "scene/view.h"

namespace ballrig {

/// How one ball is turned, said in both ways.
struct BallTurn {
  glm::dquat floorFromBall = kNoRotation;
  glm::dvec3 eulerRad{0};
};

/// Both balls at one instant. They share a place and a size, and differ only in how they are turned.
struct RollPose {
  glm::dvec3 contact{0};  ///< On the floor, under the centre.
  double radiusM = 1;
  BallTurn left{};   ///< The angles come from the expressions, and give the quaternion.
  BallTurn right{};  ///< The quaternion comes from rolling, and the angles are read back from it.

  [[nodiscard]] Sphere ball() const { return {contact + radiusM * kUp, radiusM}; }
  [[nodiscard]] const BallTurn& turn(Side side) const { return side == Side::Left ? left : right; }
};

}  // namespace ballrig
