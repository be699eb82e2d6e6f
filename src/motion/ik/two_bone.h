#pragma once

#include <optional>

#include "motion/ik/chain.h"

namespace ballrig {

/// The triangle of two bones and the line from the root to the tip.
struct BoneTriangle {
  /// A distance that the bones cannot span is taken as the nearest that they can.
  BoneTriangle(double upperM, double lowerM, double wantedM);

  double spanM;
  double elbowCosine;  ///< By the law of cosines, for the distance that was wanted: so it may be beyond ±1.
  double elbowRad;     ///< Inside the triangle: pi for a straight arm.
  double shoulderRad;
};

/// The closed form for a chain of two bones.
struct TwoBone {
  const Chain& chain;
  bool flipped = false;  ///< The elbow bends the negative way about its Z, unless its limit decides.
  std::optional<glm::dvec3> poleM{};  ///< The elbow points towards it.
  /// With no pole, the elbow's axis is carried on from the last pose. If not, it is as near to +Z as it can
  /// be.
  bool remembers = true;

  void solve(JointRotations& bends, const glm::dvec3& targetM) const;
};

}  // namespace ballrig
