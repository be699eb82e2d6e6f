#pragma once

#include <memory>
#include <vector>

#include "base/tasks/progress.h"
#include "lessons/attitude.h"
#include "lessons/take.h"
#include "math/orientation_track.h"

namespace ballrig {

/// Both aeroplanes at one instant.
struct GimbalPose {
  Attitude left{};
  Attitude right{};
  Blend leftBlend{};  ///< The left aeroplane's angular velocity and scale.
  glm::dvec3 rightOmegaRadPerS{0};
};

class GimbalTake final : public RigidTake, public std::enable_shared_from_this<GimbalTake> {
 public:
  GimbalTake(const Document& document, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& view) const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;

  [[nodiscard]] GimbalPose poseAt(double timeS) const;
  /// The interpolated motion of one pane, without the Euler angles that poseAt() adds.
  [[nodiscard]] Blend blendAt(double timeS, Side side) const;
  [[nodiscard]] EulerOrder order() const { return order_; }
  /// Whether the left pane interpolates the Euler angles directly.
  [[nodiscard]] bool ringsDrive() const { return !method_; }
  [[nodiscard]] const Track& anglesDeg() const { return anglesDeg_; }
  /// The greatest angle between the two aeroplanes at any frame.
  [[nodiscard]] double worstApartDeg() const { return worstApartDeg_; }

 private:
  struct Frame {
    Attitude left{};
    Attitude right{};
  };

  [[nodiscard]] GimbalPose poseAfter(const Frame& before, double timeS) const;

  Track anglesDeg_;
  EulerOrder order_;
  std::optional<BlendMethod> method_;
  OrientationTrack orientations_;
  std::vector<Frame> frames_;
  double worstApartDeg_ = 0;
  std::vector<float> leftSpeedsDegPerS_;
  std::vector<float> rightSpeedsDegPerS_;
};

}  // namespace ballrig
