#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/tasks/progress.h"
#include "lessons/attitude.h"
#include "lessons/take.h"
#include "math/orientation_track.h"
#include "scene/rings.h"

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

constexpr Overlay kGimbalOverlay{"rings", true, 'G'};
constexpr Overlay kLockOverlay{"lock_marks", true};
constexpr Overlay kNoseTrailOverlay{"nose_trail", true};

/// The nose is on this sphere, which is high enough for the rings to clear the floor.
constexpr Sphere kAeroplaneBounds{{0, 0, 2}, 1};

/// The floor, and the aeroplane as its child.
std::vector<Node> gimbalNodes(const glm::dmat3& floorFromBody, Side side);

Scene drawGimbal(const GimbalTake& take, double timeS, const GimbalPose& pose, Side side, const View& view);

/// Draws a mechanical gimbal on a stand. Each ring swings on two bearings in the ring outside it, so its axis
/// is a diameter. Each ring is a drag handle for one component of the track `angles`.
void addMount(Scene& scene, const Gimbal& gimbal, const std::string& highlighted, const Camera& camera);

/// Near gimbal lock, marks the rings and axes that line up and the lost axis, and shows the ring rates needed
/// to rotate about the lost axis.
void addLockHighlights(Scene& scene, const Gimbal& gimbal, const Camera& camera);

}  // namespace ballrig
