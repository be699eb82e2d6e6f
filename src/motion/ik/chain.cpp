#include "motion/ik/chain.h"

#include <algorithm>

namespace ballrig {

double Chain::reachM() const {
  double sumM = 0;
  for (const Bone& bone : bones) sumM += bone.lengthM;
  return sumM;
}

double Chain::leastReachM() const {
  return std::max(2 * std::ranges::max(bones, {}, &Bone::lengthM).lengthM - reachM(), 0.0);
}

JointRotations Chain::rest() const {
  JointRotations bends(bones.size());
  for (std::size_t i = 0; i < bones.size(); ++i) bends[i] = allowed(i, kNoRotation);
  return bends;
}

glm::dquat Chain::allowed(std::size_t joint, const glm::dquat& rotation) const {
  const std::optional<JointLimit>& limit = bones[joint].limit;
  return limit ? limited(glm::normalize(rotation), *limit, rule) : glm::normalize(rotation);
}

std::vector<Pose> Chain::poses(const JointRotations& bends) const {
  std::vector<Pose> all(bones.size() + 1);
  for (std::size_t i = 0; i < bones.size(); ++i) {
    all[i].rotation *= bends[i];
    all[i + 1] = all[i] * Pose{{bones[i].lengthM, 0, 0}};
  }
  return all;
}

glm::dvec3 Chain::tip(const JointRotations& bends) const {
  glm::dvec3 position(0);
  for (std::size_t i = bones.size(); i-- > 0;)
    position = bends[i] * (position + bones[i].lengthM * unitAxis(0));
  return position;
}

}  // namespace ballrig
