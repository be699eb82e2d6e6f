#pragma once

#include <glm/mat3x3.hpp>
#include <optional>
#include <span>

#include "math/ray.h"

namespace ballrig {

/// In window coordinates: y runs down.
struct Rect {
  glm::dvec2 min{0};
  glm::dvec2 size{0};

  [[nodiscard]] glm::dvec2 max() const { return min + size; }
  [[nodiscard]] glm::dvec2 centre() const { return min + size / 2.0; }
  [[nodiscard]] bool contains(const glm::dvec2& point) const {
    return point.x >= min.x && point.y >= min.y && point.x < max().x && point.y < max().y;
  }
  [[nodiscard]] Rect grown(const glm::dvec2& marginPx) const {
    return {min - marginPx, size + 2.0 * marginPx};
  }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return min.x < other.max().x && other.min.x < max().x && min.y < other.max().y && other.min.y < max().y;
  }
};

/// The floor fades out at this fraction of the camera's distance from its target.
constexpr double kFloorFade = 0.72;

/// A turntable camera: it looks at a target from above the floor, and keeps Z up.
struct Camera {
  glm::dvec3 target{0};
  double yawRad = glm::radians(24.0);  ///< At 0 it looks along +Y, with +X to the right.
  double pitchRad = glm::radians(34.0);
  double distanceM = 14;

  /// Columns: right, up and forward.
  [[nodiscard]] glm::dmat3 worldFromView() const;
  [[nodiscard]] glm::dvec3 eye() const { return target - distanceM * worldFromView()[2]; }

  /// A copy with the pitch and the distance clamped to their working ranges.
  [[nodiscard]] Camera limited() const;
  [[nodiscard]] Camera orbited(const glm::dvec2& dragPx) const;
  /// `dragRad` is the drag in pixels divided by the focal length. The target keeps its height.
  [[nodiscard]] Camera panned(const glm::dvec2& dragRad) const;
  [[nodiscard]] Camera zoomed(double notches) const;
  [[nodiscard]] Camera magnified(double factor) const;
  /// The nearest camera with the same direction that shows all the spheres in a square pane.
  [[nodiscard]] Camera framing(std::span<const Sphere> spheres) const;
  /// Centred on the sphere, which then spans `paneFraction` of a square pane.
  [[nodiscard]] Camera closeTo(const Sphere& sphere, double paneFraction = 0.25) const;
  /// The fraction of a square pane's side that the sphere spans.
  [[nodiscard]] double paneFractionOf(const Sphere& sphere) const;

  bool operator==(const Camera&) const = default;
};

/// A camera's projection onto one pane. Pixels are window pixels, so picking needs no framebuffer size.
class Projection {
 public:
  /// `squarePx` is the side of the square that a framed scene fits in. Panes with the same `squarePx` show
  /// objects at the same size.
  Projection(const Camera& camera, const Rect& pane, double squarePx);

  /// The same pane and focal length, with another camera.
  [[nodiscard]] Projection through(const Camera& camera) const;

  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] const Rect& pane() const { return pane_; }
  [[nodiscard]] double focalPx() const { return focalPx_; }
  /// The distance of the near clipping plane.
  [[nodiscard]] double nearM() const { return camera_.distanceM / 100; }

  /// View space is right, up and forward from the eye.
  [[nodiscard]] glm::dvec3 toView(const glm::dvec3& world) const { return (world - eye_) * worldFromView_; }
  [[nodiscard]] glm::dvec2 viewToPixel(const glm::dvec3& view) const {
    return pane_.centre() + glm::dvec2(view.x, -view.y) * (focalPx_ / view.z);
  }
  /// Empty for a point behind the near plane.
  [[nodiscard]] std::optional<glm::dvec2> toPixel(const glm::dvec3& world) const;
  [[nodiscard]] Ray rayThrough(const glm::dvec2& pixel) const;
  /// The size of a pixel at a point's depth.
  [[nodiscard]] double pixelM(const glm::dvec3& world) const { return toView(world).z / focalPx_; }
  /// A rectangle, clipped to the pane, that bounds the sphere on the screen.
  [[nodiscard]] Rect boundsOf(const Sphere& sphere) const;
  /// The least rectangle, plus 2 pixels, round an ellipsoid, which may be flat.
  [[nodiscard]] Rect outlineBoundsOf(const glm::dmat4& worldFromBall) const;
  /// How far the camera must back away for the sphere to be `marginPx` inside the pane; 0 if it is already.
  [[nodiscard]] double retreatToShowM(const Sphere& sphere, const glm::dvec2& marginPx) const;

 private:
  Camera camera_;
  Rect pane_;
  double focalPx_;
  glm::dmat3 worldFromView_;
  glm::dvec3 eye_;
};

}  // namespace ballrig
