#pragma once

#include <optional>
#include <vector>

#include "motion/ik/joint_limit.h"
#include "motion/pose.h"

namespace ballrig {

/// Each joint's rotation in its parent's frame, from the root out.
using JointRotations = std::vector<glm::dquat>;

/// Bones that rest along +X from the origin.
struct Chain {
  struct Bone {
    double lengthM;
    std::optional<JointLimit> limit{};  ///< Of the joint at the bone's start.
  };

  std::vector<Bone> bones;
  LimitRule rule = LimitRule::SwingTwist;

  [[nodiscard]] double reachM() const;
  /// The tip's least distance from the root: above 0 if one bone is longer than the others together.
  [[nodiscard]] double leastReachM() const;
  /// As straight as the limits let it be.
  [[nodiscard]] JointRotations rest() const;
  [[nodiscard]] glm::dquat allowed(std::size_t joint, const glm::dquat& rotation) const;
  /// World poses: one for each joint, and then the tip.
  [[nodiscard]] std::vector<Pose> poses(const JointRotations& bends) const;
  [[nodiscard]] glm::dvec3 tip(const JointRotations& bends) const;
};

}  // namespace ballrig
