#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "lessons/assets.h"
#include "lessons/roll/roll_pose.h"
#include "lessons/take.h"
#include "motion/baked_roll.h"
#include "motion/euler_rig.h"

namespace ballrig {

class RollTake final : public Take, public std::enable_shared_from_this<RollTake> {
 public:
  RollTake(const Document& document, Assets& assets, const std::stop_token& stop);

  [[nodiscard]] std::shared_ptr<const Moment> carried(double timeS, const Carry& carry) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] std::span<const float> differences() const override { return errorsDeg_; }
  [[nodiscard]] std::vector<Sphere> extent() const override;
  [[nodiscard]] std::vector<std::string> columns() const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;
  [[nodiscard]] std::span<const InputError> warnings() const override { return warnings_; }

  [[nodiscard]] RollPose poseAt(double timeS) const;
  /// The pose after a straight drag to `contact`, which arrives at `timeS`.
  [[nodiscard]] RollPose dragged(const RollPose& from, const glm::dvec3& contact, double timeS) const;

  [[nodiscard]] EulerOrder order() const { return order_; }
  [[nodiscard]] Stepping stepping() const { return stepping_; }
  [[nodiscard]] const TrackPath& floorPath() const { return floorPath_; }
  [[nodiscard]] const std::shared_ptr<const Image>& texture() const { return texture_; }

 private:
  /// A quaternion's sign and the choice among Euler triples depend on what came before. Taking them from the
  /// frame before, and not from the last thing shown, keeps them the same in any order of scrubbing.
  struct FrameTurns {
    glm::dquat left = kNoRotation;
    BallTurn right{};
  };

  [[nodiscard]] RollPose poseAfter(const FrameTurns& before, double timeS) const;
  [[nodiscard]] RollPose posed(const FrameTurns& before, const RigInput& input, const glm::dvec3& contact,
                               const glm::dquat& rolled) const;
  [[nodiscard]] glm::dvec3 slipOf(const RollPose& pose, double timeS, const RigInput& rate) const;
  [[nodiscard]] RigInput rateAt(double timeS) const;

  BallPath path_;
  glm::dvec3 start_;
  EulerOrder order_;
  Stepping stepping_;
  EulerRig rig_;
  BakedRoll roll_;
  TrackPath floorPath_;
  std::shared_ptr<const Image> texture_;
  std::vector<FrameTurns> frames_;
  std::vector<float> errorsDeg_;
  std::vector<InputError> warnings_;
};

}  // namespace ballrig
