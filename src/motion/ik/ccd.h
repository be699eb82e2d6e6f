#pragma once

#include "motion/ik/chain.h"

namespace ballrig {

/// Cyclic coordinate descent: each joint in turn, from the tip back, points the tip at the target.
struct Ccd {
  const Chain& chain;
  double damping = 0;  ///< The share of each turn that is left for later sweeps.

  /// One joint's turn, which is all that a step of the method is.
  void turn(JointRotations& bends, std::size_t joint, const glm::dvec3& targetM) const;

  /// Brings the tip to the target, or as near as it can. Returns the number of passes along the chain.
  int solve(JointRotations& bends, const glm::dvec3& targetM) const;

  /// The same for a first pose, which may be any. Limits can trap the descent, so other starts are tried.
  void solveAfresh(JointRotations& bends, const glm::dvec3& targetM) const;
};

}  // namespace ballrig
