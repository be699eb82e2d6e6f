#pragma once

#include <memory>
#include <vector>

#include "base/memo.h"
#include "document/document.h"
#include "motion/drivers/obstacles.h"
#include "motion/surfaces/height_field.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

/// Where the floor is in the world.
struct FloorPose {
  glm::dvec3 positionM{0};
  glm::dvec3 anglesDeg{0};

  [[nodiscard]] glm::dquat rotation() const;
  [[nodiscard]] glm::dmat4 worldFromFloor() const;
  [[nodiscard]] glm::dvec3 toWorld(const glm::dvec3& point) const { return positionM + rotation() * point; }
};

/// A roll scene's floor, as it is seen and picked, with the walls that stand on it.
class RollFloor {
 public:
  explicit RollFloor(const Document& document);

  [[nodiscard]] FloorPose poseAt(double timeS) const {
    return {positionM_.valueAt(timeS), anglesDeg_.valueAt(timeS)};
  }
  /// Returns 0 where the surface is undefined.
  [[nodiscard]] double heightM(const glm::dvec2& positionM) const {
    return field_.heightIfDefined(positionM).value_or(0);
  }
  /// With a radius, heights approximate the bottom of a resting ball of that size, which bridges hollows.
  [[nodiscard]] FloorMap mapAt(const FloorPose& pose, double radiusM = 0) const;

  /// The part of the floor that `camera` sees. The camera is in the floor's frame.
  [[nodiscard]] FloorShape shapeSeenBy(const Camera& camera) const;
  [[nodiscard]] FloorShape shapeUnder(std::span<const Sphere> extent) const;

  /// Empty when the ball follows its keyframes, since walls then have no effect.
  [[nodiscard]] const Walls& walls() const { return walls_; }
  [[nodiscard]] double wallHeightM() const { return wallHeightM_; }
  [[nodiscard]] const std::shared_ptr<const Mesh>& wallMesh() const { return wallMesh_; }

 private:
  [[nodiscard]] FloorShape shapeOver(const glm::dvec3& centreAndReachM,
                                     const Memo<glm::dvec3, Terrain>& memo) const;

  Track positionM_;
  Track anglesDeg_;
  HeightField field_;
  bool flat_;  ///< Level, and at height 0.
  Walls walls_;
  double wallHeightM_;
  std::shared_ptr<const Mesh> wallMesh_;
  Memo<glm::dvec3, Terrain> seen_;
  Memo<glm::dvec3, Terrain> exported_;
};

}  // namespace ballrig
