#pragma once

#include "lessons/attitude.h"
#include "math/ray.h"
#include "motion/contact_motion.h"
#include "scene/view.h"

namespace ballrig {

/// Both balls at one instant. They share a place and a size, and differ only in how they are turned.
struct RollPose {
  glm::dvec3 contact{0};  ///< On the floor, under the centre.
  double radiusM = 1;
  Attitude left{};          ///< From the expressions, or from the script.
  Attitude right{};         ///< The quaternion comes from rolling, and the angles are read back from it.
  bool leftDefined = true;  ///< If not, the script has divided by zero, and `left` is its last good pose.

  [[nodiscard]] Sphere ball() const { return {contact + radiusM * kUp, radiusM}; }
  [[nodiscard]] const Attitude& turn(Side side) const { return side == Side::Left ? left : right; }
};

}  // namespace ballrig
