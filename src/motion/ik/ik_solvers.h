#pragma once

#include <optional>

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

/// The triangle of two bones and the line from the root to the tip.
struct BoneTriangle {
  /// `wantedM` is clamped to the distances that the bones can span.
  BoneTriangle(double upperM, double lowerM, double wantedM);

  double elbowCosine;  ///< From the law of cosines with the unclamped distance, so it may exceed ±1.
  double elbowRad;     ///< The interior angle: pi for a straight arm.
  double shoulderRad;
};

/// The analytic IK solution for a chain of two bones.
struct TwoBone {
  const Chain& chain;
  bool flipped = false;  ///< The elbow bends the negative way about its Z, unless its limit decides.
  std::optional<glm::dvec3> poleM{};  ///< The elbow points towards the pole.
  /// With no pole: if true, the elbow's axis is carried over from the last pose; if false, it is as near to
  /// +Z as possible.
  bool remembers = true;

  void solve(JointRotations& bends, const glm::dvec3& targetM) const;
};

}  // namespace ballrig
