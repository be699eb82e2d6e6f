#pragma once

#include <string>
#include <vector>

#include "math/ray.h"
#include "motion/clips/clip_player.h"

namespace ballrig {

/// "auto", and then the units that a clip may be in.
std::vector<std::string> clipUnitNames();

/// How a clip, in whatever axes and unit, stands on the floor.
struct ClipAlignment {
  int upAxis = 1;
  glm::dquat worldFromFile = kNoRotation;
  std::string unit{};  ///< Empty if no usual one fits, so that the figure is simply made life-sized.
  double unitM = 1;
  double statureM = 1;
  double liftM = 0;
  glm::dvec3 middle{0};  ///< Of all its travels, in the file.

  /// Without the lift. A joint's own frame is converted too, so that no node needs to be turned to stand up.
  [[nodiscard]] glm::dvec3 converted(const glm::dvec3& vector) const {
    return worldFromFile * vector * unitM;
  }
  [[nodiscard]] Pose converted(const Pose& pose) const {
    return {converted(pose.position), worldFromFile * pose.rotation * glm::conjugate(worldFromFile)};
  }
};

/// `up` and `unit` are the scene's, either of which may be "auto".
ClipAlignment alignmentOf(const ClipPlayer& player, const std::string& up, const std::string& unit);

/// Round the whole figure, at times all through the clip, in the file.
std::vector<Bounds> sampledBounds(const ClipPlayer& player);

}  // namespace ballrig
