#pragma once

#include <array>
#include <span>
#include <vector>

#include "motion/pose.h"

namespace ballrig {

constexpr std::size_t kSkinBones = 4;

/// Each bone's influence on a vertex. The weights sum to 1.
using Weights = std::array<double, kSkinBones>;

enum class Binding {
  Rigid,   ///< A vertex follows only the bone with the greatest weight.
  Linear,  ///< Linear blend skinning: averages the positions that the bones give.
  Dual,    ///< Dual quaternion skinning: the blended transform is still rigid.
};

/// `motions` transform each bone from rest to its pose; a parent comes before its child.
std::vector<glm::dvec3> skinned(std::span<const glm::dvec3> restM, std::span<const Weights> weights,
                                std::span<const Pose> motions, Binding binding);

/// The bone with the greatest weight; the first, if several share it.
std::size_t strongestOf(const Weights& weights);

/// The rigid move that dual quaternion skinning gives a vertex with these weights.
Pose dualBlend(const Weights& weights, std::span<const Pose> motions);

/// Sets the weight of `bone` to `fraction`, and rescales the others so that the sum is 1. If the others are
/// all zero, `fallbackBone` gets the remainder.
Weights withWeight(Weights weights, std::size_t bone, double fraction, std::size_t fallbackBone);

}  // namespace ballrig
