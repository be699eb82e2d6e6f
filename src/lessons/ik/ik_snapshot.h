#pragma once

#include "lessons/ik/ik_take.h"

namespace ballrig {

constexpr Overlay kConstructionOverlay{"construction", true, 'G'};
constexpr Overlay kJointLimitsOverlay{"joint_limits", true};
constexpr Overlay kTargetPathOverlay{"target_path", true};

struct IkInstant {
  double timeS;
  glm::dvec3 targetM;
  glm::dvec3 poleM;
  JointRotations left{};
  JointRotations right{};
};

std::shared_ptr<const Snapshot> ikSnapshot(std::shared_ptr<const IkTake> take, IkInstant instant);

}  // namespace ballrig
