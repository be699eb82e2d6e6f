#pragma once

#include <string>
#include <vector>

#include "math/ray.h"
#include "motion/clips/clip_player.h"
#include "scene/models.h"

namespace ballrig {

/// "auto", and then the units that a clip may be in.
std::vector<std::string> clipUnitNames();

/// The rotation, scale and lift that stand a clip on the floor, whatever its up axis and unit.
struct ClipAlignment {
  int upAxis = 1;
  glm::dquat worldFromFile = kNoRotation;
  std::string unit{};  ///< Empty if no known unit fits; the figure is then scaled to life size.
  double unitM = 1;
  double statureM = 1;
  double liftM = 0;
  glm::dvec3 middle{0};  ///< The figure's mean centre over the clip, in file coordinates.

  /// To world axes and metres, without `liftM`. Joint frames convert too, so no node needs an extra rotation.
  [[nodiscard]] glm::dvec3 converted(const glm::dvec3& vector) const {
    return worldFromFile * vector * unitM;
  }
  [[nodiscard]] Pose converted(const Pose& pose) const {
    return {converted(pose.position), worldFromFile * pose.rotation * glm::conjugate(worldFromFile)};
  }
};

/// `up` and `unit` are the values of those scene keys; either may be "auto".
ClipAlignment alignmentOf(const ClipPlayer& player, const std::string& up, const std::string& unit);

/// Bounding boxes of the whole figure at evenly spaced frames, in file coordinates.
std::vector<Bounds> sampledBounds(const ClipPlayer& player);

/// The geometry of one joint, in the joint's frame after ClipAlignment::converted().
struct BodyPart {
  std::vector<Limb> limbs;
  std::shared_ptr<const Mesh> mesh;  ///< Null if `limbs` is empty.
};

/// Builds a body for any skeleton, one part per joint. The longer the chain below a bone, the thicker it is.
std::vector<BodyPart> mannequinFor(const ClipPlayer& player, const ClipAlignment& alignment);

}  // namespace ballrig
