#pragma once

#include <memory>

#include "lessons/attitude.h"
#include "math/ray.h"
#include "motion/surfaces/contact_motion.h"
#include "scene/view.h"

namespace ballrig {

struct ScriptMove;

/// The left ball's rotation at one instant.
struct LeftRotation {
  Attitude attitude;
  bool defined = true;  ///< If false, the RotationSource has failed and `attitude` is the last good one.
  std::shared_ptr<ScriptMove> dragMove{};  ///< For a script, which can look back along a drag: the last move.
};

/// Both balls at one instant, in the floor's frame. They share a position, a size and a shape. They differ in
/// orientation, and so perhaps in resting height.
struct RollPose {
  glm::dvec3 position{0};  ///< The centre's x and y.
  double radiusM = 1;
  Attitude left{};          ///< From a RotationSource.
  Attitude right{};         ///< The quaternion comes from rolling, and the angles are read back from it.
  bool leftDefined = true;  ///< See LeftRotation.
  glm::dvec3 shape{1};
  /// Applied before `left` or `right`, which are each method's own turn. So the ball sits turned in its
  /// rings.
  glm::dquat startRotation = kNoRotation;
  /// Empty until RolledRoute::withContacts() fills them in. contact() and ball() need them.
  Contacts leftContacts{};
  Contacts rightContacts{};
  std::shared_ptr<ScriptMove> leftDragMove{};  ///< See LeftRotation.

  void setLeft(const LeftRotation& rotation) {
    left = rotation.attitude;
    leftDefined = rotation.defined;
    leftDragMove = rotation.dragMove;
  }

  [[nodiscard]] const Attitude& attitude(Side side) const { return side == Side::Left ? left : right; }
  [[nodiscard]] glm::dquat floorFromBall(Side side) const {
    return attitude(side).parentFromBody * startRotation;
  }
  [[nodiscard]] Ellipsoid body(Side side) const { return {radiusM * shape, floorFromBall(side)}; }
  [[nodiscard]] const Contact& contact(Side side) const {
    return (side == Side::Left ? leftContacts : rightContacts).at(0);
  }
  /// The ball's bounding sphere.
  [[nodiscard]] Sphere ball(Side side = Side::Right) const {
    return {contact(side).centreM, radiusM * std::max({shape.x, shape.y, shape.z})};
  }
};

}  // namespace ballrig
