#pragma once

#include <array>
#include <mutex>

#include "lessons/joint_rows.h"
#include "lessons/take.h"
#include "motion/ik/ik_motion.h"

namespace ballrig {

class IkTake final : public RigidTake, public std::enable_shared_from_this<IkTake> {
 public:
  IkTake(const Document& document, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] glm::dmat4 parentFromNode(std::size_t node, double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& /*view*/) const override { return extent_; }
  [[nodiscard]] std::vector<double> row(double timeS) const override;

  [[nodiscard]] const IkMotion& motion(Side side) const { return side == Side::Left ? left_ : right_; }
  [[nodiscard]] const Chain& chain(Side side) const { return motion(side).method().chain; }
  [[nodiscard]] double floorM() const { return floorM_; }
  [[nodiscard]] std::vector<Node> nodesOf(const JointRotations& bends, Side side) const;

 private:
  struct Series {
    std::vector<float> missesM;
    std::vector<float> speedsDegPerS;
  };

  [[nodiscard]] Series seriesOf(Side side, const Progress& progress) const;
  [[nodiscard]] glm::dquat exportedBend(std::size_t joint, double timeS, Side side) const;
  void findExtent();
  void makeMeshes();

  IkMotion left_;
  IkMotion right_;
  std::array<Series, 2> series_;  ///< Left, then right.
  std::vector<Sphere> extent_;
  double floorM_ = 0;  ///< The floor's height, below the root.
  std::shared_ptr<const Mesh> pedestal_;
  std::vector<std::shared_ptr<const Mesh>> bones_;
  JointRows rows_;
  mutable std::mutex mutex_;
  /// For an export: each side's poses at the frames that have been asked for.
  mutable std::array<std::vector<JointRotations>, 2> frames_;
};

constexpr Overlay kConstructionOverlay{"construction", true, 'G'};
constexpr Overlay kJointLimitsOverlay{"joint_limits", true};
constexpr Overlay kTargetPathOverlay{"target_path", true};

}  // namespace ballrig
