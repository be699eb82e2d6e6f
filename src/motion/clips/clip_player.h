#pragma once

#include <memory>

#include "math/track.h"
#include "motion/clips/clip.h"
#include "motion/pose.h"

namespace ballrig {

/// How a rotation gets from one kept frame to the next.
enum class FrameBlend { Channels, Slerp };

/// Gives a clip's poses at any time, in the file's own axes and unit.
struct ClipPlayer {
  std::shared_ptr<const Clip> clip;
  bool shiftsAdd = false;
  std::size_t keepEvery = 1;  ///< The last frame is kept too.
  bool filtered = false;      ///< Each frame's angles are respelt to lie nearest to those before.
  /// The whole clip is turned about `up` through `pivot`, and its roots' channels are written anew.
  Track turnDeg{};
  glm::dvec3 up = kUp;
  glm::dvec3 pivot{0};

  /// Two kept frames, and the share of the way between them.
  struct Interval {
    std::size_t from;
    std::size_t to;
    double share;
  };

  [[nodiscard]] Interval intervalAt(double timeS) const;
  /// In the order of the joint's turns.
  [[nodiscard]] glm::dvec3 channelsDeg(const Joint& joint, const Interval& interval) const;
  /// The same as x, y and z of the joint's order; read back in XYZ if it has none.
  [[nodiscard]] glm::dvec3 eulerRad(const Joint& joint, const Interval& interval) const;
  [[nodiscard]] Pose localPose(const Joint& joint, const Interval& interval, FrameBlend between) const;
  [[nodiscard]] std::vector<Pose> worldPoses(double timeS, FrameBlend between) const;
  /// The angle between the two ways. `roughly` is quicker, and gives 0 for what is under about a third of a
  /// degree.
  [[nodiscard]] double errorRad(const Joint& joint, const Interval& interval, bool roughly = false) const;

 private:
  [[nodiscard]] glm::dvec3 keptDeg(const Joint& joint, std::size_t frame) const;
  [[nodiscard]] glm::dquat rotationOf(const Joint& joint, const Interval& interval, FrameBlend between) const;
  [[nodiscard]] glm::dquat turnAt(double frame) const;
};

/// The other way to spell a joint's channels that lies nearest to `nearDeg`.
glm::dvec3 respelt(const Joint& joint, const glm::dvec3& channelsDeg, const glm::dvec3& nearDeg);

/// As an exporter writes them: the middle one within 90°, and the others within 180°. The joint has three
/// axes.
glm::dvec3 principalDeg(const Joint& joint, const glm::dquat& rotation);

}  // namespace ballrig
