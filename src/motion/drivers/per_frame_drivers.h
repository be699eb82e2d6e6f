#pragma once

#include <vector>

#include "math/timing.h"
#include "motion/drivers/driver_laws.h"

namespace ballrig {

// The once-per-frame rules that students write in place of a driver. They ignore walls.

/// Semi-implicit Euler: v += a·dt; x += v·dt. One state per frame, until the ball goes out of range.
std::vector<DriverState> shortcutSpring(const Spring& spring, const Track& targetM, DriverState start,
                                        const Timing& timing);

/// The stiffness above which shortcutSpring() diverges. Negative if the damping alone makes it diverge.
double shortcutStiffnessLimit(const Spring& spring, double fps);

/// d = normalise(inertia·d + (1 − inertia)·d₂), where d₂ points at the target.
struct HeadingBlend {
  HeadingBlend(double inertia, const glm::dvec3& heading, const glm::dvec3& toTargetM);

  glm::dvec3 kept;
  glm::dvec3 added;
  glm::dvec3 result;  ///< The old heading, if `kept` and `added` cancel.
};

/// Applies HeadingBlend and then steps along the new heading. One state per frame.
std::vector<DriverState> shortcutFollower(const Follower& follower, const Track& targetM, DriverState start,
                                          const Timing& timing);

}  // namespace ballrig
