#include "motion/clips/clip_player.h"

#include "math/timing.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

glm::dquat product(const Joint& joint, const glm::dvec3& channelsDeg) {
  glm::dquat rotation = kNoRotation;
  int i = 0;
  for (const Channel& turn : joint.turns)
    rotation *= glm::angleAxis(glm::radians(channelsDeg[i++]), unitAxis(turn.axis));
  return rotation;
}

bool turnsFreely(const Joint& joint) {
  return joint.turns.size() == 3 && joint.order();
}

glm::dvec3 unwrappedDeg(const glm::dvec3& anglesDeg, const glm::dvec3& nearDeg) {
  return anglesDeg + 360.0 * glm::round((nearDeg - anglesDeg) / 360.0);
}

}  // namespace

glm::dvec3 nearestEquivalentDeg(const Joint& joint, const glm::dvec3& channelsDeg,
                                const glm::dvec3& nearDeg) {
  const glm::dvec3 first = unwrappedDeg(channelsDeg, nearDeg);
  if (!turnsFreely(joint)) return first;
  const glm::dvec3 second = unwrappedDeg({first[0] + 180, 180 - first[1], first[2] + 180}, nearDeg);
  return glm::distance(first, nearDeg) <= glm::distance(second, nearDeg) ? first : second;
}

glm::dvec3 principalDeg(const Joint& joint, const glm::dquat& rotation) {
  const EulerOrder order = joint.order().value();
  const glm::dvec3 anglesDeg = glm::degrees(principalEuler(order, rotation));
  return {anglesDeg[order.outer], anglesDeg[order.middle], anglesDeg[order.inner]};
}

ClipPlayer::Interval ClipPlayer::intervalAt(double timeS) const {
  const std::size_t last = clip->frames - 1;
  double frame = std::clamp(timeS / clip->frameS, 0.0, static_cast<double>(last));
  if (std::abs(frame - std::round(frame)) < Timing::kSlackFrames) frame = std::round(frame);
  if (frame == static_cast<double>(last)) return {last, last, 0};
  const std::size_t from = static_cast<std::size_t>(frame) / keepEvery * keepEvery;
  const std::size_t to = std::min(from + keepEvery, last);
  return {from, to, (frame - static_cast<double>(from)) / static_cast<double>(to - from)};
}

glm::dquat ClipPlayer::turnAt(double frame) const {
  return glm::angleAxis(glm::radians(turnDeg.valueAt(frame * clip->frameS).x), up);
}

glm::dvec3 ClipPlayer::keptDeg(const Joint& joint, std::size_t frame) const {
  const std::span<const double> values = clip->frame(frame);
  glm::dvec3 anglesDeg(0);
  int i = 0;
  for (const Channel& turn : joint.turns) anglesDeg[i++] = values[turn.column];
  if (joint.parent || !turnsFreely(joint)) return anglesDeg;
  const glm::dquat turn = turnAt(static_cast<double>(frame));
  if (turn == kNoRotation) return anglesDeg;
  return principalDeg(joint, glm::conjugate(joint.axes) * turn * joint.axes * product(joint, anglesDeg));
}

glm::dvec3 ClipPlayer::channelsDeg(const Joint& joint, const Interval& interval) const {
  const glm::dvec3 fromDeg = keptDeg(joint, interval.from);
  if (interval.fraction == 0) return fromDeg;
  const glm::dvec3 toDeg = keptDeg(joint, interval.to);
  // Filter only `toDeg`: applying the same equivalence to both ends would not change the poses between them.
  return glm::mix(fromDeg, filtered ? nearestEquivalentDeg(joint, toDeg, fromDeg) : toDeg, interval.fraction);
}

glm::dvec3 ClipPlayer::eulerRad(const Joint& joint, const Interval& interval) const {
  const glm::dvec3 anglesDeg = channelsDeg(joint, interval);
  if (!joint.order()) return principalEuler({}, product(joint, anglesDeg));
  glm::dvec3 anglesRad(0);
  int i = 0;
  for (const Channel& turn : joint.turns) anglesRad[turn.axis] = glm::radians(anglesDeg[i++]);
  return anglesRad;
}

glm::dquat ClipPlayer::rotationOf(const Joint& joint, const Interval& interval, FrameBlend between) const {
  if (between == FrameBlend::Channels || interval.fraction == 0)
    return product(joint, channelsDeg(joint, interval));
  return slerpShort(product(joint, keptDeg(joint, interval.from)),
                    product(joint, keptDeg(joint, interval.to)), interval.fraction);
}

Pose ClipPlayer::localPose(const Joint& joint, const Interval& interval, FrameBlend between) const {
  Pose pose{joint.offset, joint.axes * rotationOf(joint, interval, between) * glm::conjugate(joint.axes)};
  for (const Channel& shift : joint.shifts) {
    const double value = glm::mix(clip->frame(interval.from)[shift.column],
                                  clip->frame(interval.to)[shift.column], interval.fraction);
    pose.position[shift.axis] = value + (shiftsAdd ? joint.offset[shift.axis] : 0);
  }
  if (joint.parent) return pose;
  const glm::dquat turn = turnAt(
      glm::mix(static_cast<double>(interval.from), static_cast<double>(interval.to), interval.fraction));
  if (turn == kNoRotation) return pose;
  return {pivot + turn * (pose.position - pivot), turnsFreely(joint) ? pose.rotation : turn * pose.rotation};
}

std::vector<Pose> ClipPlayer::worldPoses(double timeS, FrameBlend between) const {
  const Interval interval = intervalAt(timeS);
  std::vector<Pose> poses;
  poses.reserve(clip->joints.size());
  for (const Joint& joint : clip->joints) {
    const Pose local = localPose(joint, interval, between);
    poses.push_back(joint.parent ? poses[*joint.parent] * local : local);
  }
  return poses;
}

double ClipPlayer::errorRad(const Joint& joint, const Interval& interval, bool roughly) const {
  if (interval.fraction == 0 || joint.turns.empty()) return 0;
  // The error is proportional to the square of the step.
  constexpr double kSmallStepDeg = 10;
  if (roughly && glm::distance(keptDeg(joint, interval.from), keptDeg(joint, interval.to)) < kSmallStepDeg)
    return 0;
  return angleBetweenRad(rotationOf(joint, interval, FrameBlend::Channels),
                         rotationOf(joint, interval, FrameBlend::Slerp));
}

}  // namespace ballrig
