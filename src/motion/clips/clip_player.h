#pragma once

#include <memory>

#include "math/track.h"
#include "motion/clips/clip.h"
#include "motion/pose.h"

namespace ballrig {

/// How a rotation is interpolated between kept frames.
enum class FrameBlend { Channels, Slerp };

/// Gives a clip's poses at any time, in the file's own axes and unit.
struct ClipPlayer {
  std::shared_ptr<const Clip> clip;
  bool shiftsAdd = false;
  std::size_t keepEvery = 1;  ///< The last frame is kept too.
  bool filtered = false;      ///< Euler filter: use the equivalent angles nearest to the last frame's.
  /// Rotates the whole clip about `up` through `pivot`, recomputing the root joints' channels.
  Track turnDeg{};
  glm::dvec3 up = kUp;
  glm::dvec3 pivot{0};

  /// Two kept frames, and the fraction of the way between them.
  struct Interval {
    std::size_t from;
    std::size_t to;
    double fraction;
  };

  [[nodiscard]] Interval intervalAt(double timeS) const;
  /// The interpolated rotation channels, in the order of `joint.turns`.
  [[nodiscard]] glm::dvec3 channelsDeg(const Joint& joint, const Interval& interval) const;
  /// The interpolated angles as [x, y, z] in the joint's Euler order, or in XYZ if it has none.
  [[nodiscard]] glm::dvec3 eulerRad(const Joint& joint, const Interval& interval) const;
  [[nodiscard]] Pose localPose(const Joint& joint, const Interval& interval, FrameBlend between) const;
  [[nodiscard]] std::vector<Pose> worldPoses(double timeS, FrameBlend between) const;
  /// The angle between the results of the two FrameBlend methods. `roughly` is faster, and gives 0 for errors
  /// under about a third of a degree.
  [[nodiscard]] double errorRad(const Joint& joint, const Interval& interval, bool roughly = false) const;

 private:
  [[nodiscard]] glm::dvec3 keptDeg(const Joint& joint, std::size_t frame) const;
  [[nodiscard]] glm::dquat rotationOf(const Joint& joint, const Interval& interval, FrameBlend between) const;
  [[nodiscard]] glm::dquat turnAt(double frame) const;
};

/// The equivalent of `channelsDeg` (the same rotation) that is nearest to `nearDeg`.
glm::dvec3 nearestEquivalentDeg(const Joint& joint, const glm::dvec3& channelsDeg, const glm::dvec3& nearDeg);

/// The channels for `rotation` as an exporter writes them: the middle within ±90°, the others within ±180°.
/// The joint must have three distinct axes.
glm::dvec3 principalDeg(const Joint& joint, const glm::dquat& rotation);

}  // namespace ballrig
