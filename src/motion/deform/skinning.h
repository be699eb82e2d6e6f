#pragma once

#include <array>
#include <span>
#include <vector>

#include "motion/pose.h"

namespace ballrig {

constexpr std::size_t kSkinBones = 4;

/// How much each bone moves a vertex. They add up to 1.
using Weights = std::array<double, kSkinBones>;

enum class Binding {
  Rigid,   ///< A vertex goes with its strongest bone alone.
  Linear,  ///< The places that the bones would put it in are averaged.
  Dual,    ///< The bones' motions are averaged as dual quaternions, so it still moves rigidly.
};

/// `motions` take each bone from its rest to its pose; a parent comes before its child.
std::vector<glm::dvec3> skinned(std::span<const glm::dvec3> restM, std::span<const Weights> weights,
                                std::span<const Pose> motions, Binding binding);

/// One bone gets `share`, and the others the rest, in the proportions that they had. If they had nothing,
/// it goes to `heir`.
Weights withShare(Weights weights, std::size_t bone, double share, std::size_t heir);

}  // namespace ballrig
