#pragma once

#include <vector>

#include "math/timing.h"
#include "motion/drivers/driver_laws.h"

namespace ballrig {

// The rules that students run once a frame in the place of a driver. They know no walls.

/// v += a·dt; x += v·dt. One state for each frame, but it ends early where it leaves the limits of the floor.
std::vector<DriverState> shortcutSpring(const Spring& spring, const Track& targetM, DriverState start,
                                        const Timing& timing);

/// The stiffness above which that grows without end. It is negative if the damping alone does that.
double shortcutStiffnessLimit(const Spring& spring, double fps);

/// d = normalise(inertia·d + (1 − inertia)·d₂), where d₂ points at the target.
struct HeadingBlend {
  HeadingBlend(double inertia, const glm::dvec3& heading, const glm::dvec3& toTargetM);

  glm::dvec3 kept;
  glm::dvec3 added;
  glm::dvec3 result;  ///< The old heading, if the two cancel.
};

/// That, and then a step along d. One state for each frame.
std::vector<DriverState> shortcutFollower(const Follower& follower, const Track& targetM, DriverState start,
                                          const Timing& timing);

}  // namespace ballrig
