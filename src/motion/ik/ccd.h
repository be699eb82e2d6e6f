#pragma once

#include "motion/ik/chain.h"

namespace ballrig {

/// Cyclic coordinate descent: each joint in turn, from the tip back, points the tip at the target.
struct Ccd {
  const Chain& chain;
  double damping = 0;  ///< The fraction of each joint's turn that is left for later sweeps.

  /// One CCD step: turns a single joint.
  void turn(JointRotations& bends, std::size_t joint, const glm::dvec3& targetM) const;

  /// Brings the tip to the target, or as near as it can. Returns the number of passes along the chain.
  int solve(JointRotations& bends, const glm::dvec3& targetM) const;

  /// Like solve(), for a first pose with no continuity to keep. Restarts if limits cause a local minimum.
  void solveWithRestarts(JointRotations& bends, const glm::dvec3& targetM) const;
};

}  // namespace ballrig
