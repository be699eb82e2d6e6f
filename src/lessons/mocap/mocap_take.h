#pragma once

#include <array>

#include "base/memo.h"
#include "lessons/joint_rows.h"
#include "lessons/mocap/clip_figure.h"
#include "lessons/take.h"

namespace ballrig {

/// The joint whose Euler channels stray furthest from slerp at one time.
struct WorstJoint {
  std::size_t index = 0;
  double errorDeg = 0;
};

WorstJoint worstJointAt(const ClipPlayer& player, double timeS, bool roughly = false);

constexpr FrameBlend frameBlendOn(Side side) {
  return side == Side::Left ? FrameBlend::Channels : FrameBlend::Slerp;
}

class MocapTake final : public RigidTake, public std::enable_shared_from_this<MocapTake> {
 public:
  MocapTake(const Document& document, const std::shared_ptr<const Clip>& clip, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override {
    return nodesOf(player_, timeS, side);
  }
  [[nodiscard]] glm::dmat4 parentFromNode(std::size_t node, double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& /*view*/) const override { return extent_; }
  [[nodiscard]] std::vector<double> row(double timeS) const override;

  [[nodiscard]] const ClipAlignment& alignment() const { return alignment_; }
  [[nodiscard]] std::span<const BodyPart> body() const { return body_; }
  [[nodiscard]] const std::shared_ptr<const std::vector<Tree::Row>>& tree() const { return tree_; }
  /// The view's picked joint, or else the joint with the largest error in the whole clip.
  [[nodiscard]] std::size_t pickedJoint(const View& view) const;
  [[nodiscard]] std::vector<Node> nodesOf(const ClipPlayer& player, double timeS, Side side) const;
  /// Each joint's world pose, after the clip's alignment and lift.
  [[nodiscard]] std::vector<Pose> posesOnFloor(const ClipPlayer& player, double timeS, Side side) const;

 private:
  /// One value for each frame.
  struct JointSeries {
    std::array<std::vector<float>, 3> channelsDeg;
    std::vector<float> locksDeg;
  };

  void findErrorPeaks();
  [[nodiscard]] JointSeries seriesOf(const Joint& joint) const;

  ClipPlayer player_;
  ClipAlignment alignment_;
  std::vector<BodyPart> body_;
  std::shared_ptr<const std::vector<Tree::Row>> tree_;
  std::vector<Sphere> extent_;
  std::vector<float> errorsDeg_;
  std::size_t worstJoint_ = 0;
  JointRows rows_;
  Memo<std::size_t, JointSeries> series_;
};

constexpr Overlay kJointRingsOverlay{"joint_rings", true, 'G'};
constexpr Overlay kCapturedOverlay{"captured", false};
constexpr Overlay kStraysOverlay{"strays", true};
constexpr Overlay kTurnRingOverlay{"turn_ring", true};

/// How far the joint's middle Euler angle is from gimbal lock.
double lockDegOf(const ClipPlayer& player, const Joint& joint, const ClipPlayer::Interval& interval);

}  // namespace ballrig
