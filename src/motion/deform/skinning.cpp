#include "motion/deform/skinning.h"

#include <algorithm>

#include "roll/rotation.h"

namespace ballrig {

namespace {

struct DualQuaternion {
  glm::dquat real{0, 0, 0, 0};
  glm::dquat dual{0, 0, 0, 0};
};

/// q and -q are the same rotation, so each bone takes the sign nearer to the previous bone's, its parent.
std::vector<DualQuaternion> dualsOf(std::span<const Pose> motions) {
  std::vector<DualQuaternion> duals;
  duals.reserve(motions.size());
  for (const Pose& motion : motions) {
    const glm::dquat real = withSignOf(motion.rotation, duals.empty() ? kNoRotation : duals.back().real);
    duals.push_back({real, 0.5 * glm::dquat(0, motion.position) * real});
  }
  return duals;
}

Pose blendDual(const Weights& weights, std::span<const DualQuaternion> duals) {
  DualQuaternion sum;
  for (std::size_t bone = 0; bone < duals.size(); ++bone) {
    sum.real += weights[bone] * duals[bone].real;
    sum.dual += weights[bone] * duals[bone].dual;
  }
  // Painted weights can blend bones that are 360° apart, whose quaternions cancel.
  if (glm::length(sum.real) < 1e-6) sum = duals[strongestOf(weights)];
  const double norm = glm::length(sum.real);
  const glm::dquat rotation = sum.real / norm;
  const glm::dquat shift = 2.0 * (sum.dual / norm) * glm::conjugate(rotation);
  return {{shift.x, shift.y, shift.z}, rotation};
}

}  // namespace

std::size_t strongestOf(const Weights& weights) {
  return static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin());
}

std::vector<glm::dvec3> skinned(std::span<const glm::dvec3> restM, std::span<const Weights> weights,
                                std::span<const Pose> motions, Binding binding) {
  const std::vector<DualQuaternion> duals = dualsOf(motions);
  std::vector<glm::dvec3> positionsM(restM.size(), glm::dvec3(0));
  for (std::size_t i = 0; i < restM.size(); ++i) {
    if (binding == Binding::Rigid) positionsM[i] = motions[strongestOf(weights[i])] * restM[i];
    if (binding == Binding::Dual) positionsM[i] = blendDual(weights[i], duals) * restM[i];
    for (std::size_t bone = 0; binding == Binding::Linear && bone < motions.size(); ++bone)
      positionsM[i] += weights[i][bone] * (motions[bone] * restM[i]);
  }
  return positionsM;
}

Pose dualBlend(const Weights& weights, std::span<const Pose> motions) {
  return blendDual(weights, dualsOf(motions));
}

Weights withWeight(Weights weights, std::size_t bone, double fraction, std::size_t fallbackBone) {
  weights[bone] = 0;
  if (std::ranges::max(weights) < 1e-9) weights[fallbackBone] = 1;
  double others = 0;
  for (const double weight : weights) others += weight;
  for (double& weight : weights) weight = std::min(weight * (1 - fraction) / others, 1.0);
  weights[bone] = fraction;
  return weights;
}

}  // namespace ballrig
