#include "lessons/joint_rows.h"

#include "roll/rotation.h"

namespace ballrig {

std::vector<double> JointRows::row(const Timing& timing, double timeS,
                                   const std::function<std::vector<Pose>(double)>& posesAt) const {
  const std::size_t frame = timing.frameAt(timeS);
  const std::vector<Pose> atFrame = posesAt(timing.timeOf(frame));
  const std::vector<Pose> poses = timeS == timing.timeOf(frame) ? atFrame : posesAt(timeS);
  const std::size_t joints = poses.size();

  const std::scoped_lock lock(mutex_);
  for (std::size_t next = negated_.size() / joints; next <= frame; ++next) {
    std::vector<Pose> now = next == frame ? atFrame : posesAt(timing.timeOf(next));
    for (std::size_t i = 0; i < joints; ++i) {
      negated_.push_back(glm::dot(now[i].rotation, next == 0 ? kNoRotation : last_[i].rotation) < 0);
      if (negated_.back()) now[i].rotation = -now[i].rotation;
    }
    last_ = std::move(now);
  }
  std::vector<double> values;
  for (std::size_t i = 0; i < joints; ++i) {
    const glm::dvec3& position = poses[i].position;
    const glm::dquat q = withSignOf(
        poses[i].rotation, negated_[frame * joints + i] ? -atFrame[i].rotation : atFrame[i].rotation);
    values.insert(values.end(), {position.x, position.y, position.z, q.w, q.x, q.y, q.z});
  }
  return values;
}

}  // namespace ballrig
