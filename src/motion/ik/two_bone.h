#pragma once

#include <optional>

#include "motion/ik/chain.h"

namespace ballrig {

/// The triangle of two bones and the line from the root to the tip.
struct BoneTriangle {
  /// `wantedM` is clamped to the distances that the bones can span.
  BoneTriangle(double upperM, double lowerM, double wantedM);

  double spanM;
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
