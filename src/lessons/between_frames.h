#pragma once

#include <algorithm>

#include "math/timing.h"
#include "motion/pose.h"
#include "roll/rotation.h"

namespace ballrig {

/// Interpolates `poseAt(frame, its time)` between whole frames, for a motion that may jump.
Pose betweenFrames(const Timing& timing, double timeS, const auto& poseAt) {
  const std::size_t frame = timing.frameAt(timeS);
  const double fromS = timing.timeOf(frame);
  const double toS = std::min(timing.timeOf(frame + 1), timing.endS());
  const Pose from = poseAt(frame, fromS);
  if (toS <= fromS) return from;
  const Pose to = poseAt(frame + 1, toS);
  const double fraction = (timeS - fromS) / (toS - fromS);
  return {glm::mix(from.position, to.position, fraction), slerpShort(from.rotation, to.rotation, fraction)};
}

}  // namespace ballrig
