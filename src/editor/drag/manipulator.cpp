#include "editor/drag/manipulator.h"

#include <cmath>
#include <utility>

#include "math/round_numbers.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// The point that was grabbed stays under the cursor, at its height over the floor.
class PlaneManipulator final : public Manipulator {
 public:
  PlaneManipulator(const PlaneConstraint& plane, const glm::dvec3& point, const Projection& projection,
                   const glm::dvec2& pixel, const glm::dvec3& value)
      : plane_(plane),
        position_(value.x, plane.yReversed ? -value.y : value.y),
        offsetM_(plane.floor.toFloor(point) - glm::dvec3(position_, plane.floor.heightAt(position_))),
        projection_(projection),
        reachM_(2.2 * glm::distance(projection.camera().eye(), point)),
        value_(value),
        pixel_(pixel) {}

  glm::dvec3 follow(const glm::dvec2& pixel, bool constrained) override {
    if (!constrained) lock_.reset();
    value_ = constrained ? keptToAxis(valueUnder(pixel), pixel) : valueUnder(pixel);
    pixel_ = pixel;
    position_ = {value_.x, plane_.yReversed ? -value_.y : value_.y};
    return value_;
  }

  /// No smoothing under an axis lock: the points are already exact, and the corners are intended.
  [[nodiscard]] double smoothingRadius() const override {
    return lock_ ? 0
                 : std::abs(projection_.pixelM(plane_.floor.toWorld(
                       glm::dvec3(position_, plane_.floor.heightAt(position_)) + offsetM_)));
  }

 private:
  /// The state from when Shift was pressed.
  struct AxisLock {
    glm::dvec3 anchor;
    glm::dvec2 pixel;
    std::optional<int> axis;
  };

  [[nodiscard]] glm::dvec3 valueUnder(const glm::dvec2& pixel) const {
    const glm::dvec2 position =
        plane_.floor.positionUnder(projection_.rayThrough(pixel), offsetM_, position_, reachM_);
    return inSteps({position.x, plane_.yReversed ? -position.y : position.y, 0}, plane_.step);
  }

  glm::dvec3 keptToAxis(const glm::dvec3& value, const glm::dvec2& pixel) {
    constexpr double kAxisChoicePx = 8;
    // The axis is chosen once. If it followed the cursor, each change would roll the ball along a diagonal.
    if (!lock_) lock_ = {value_, pixel_, std::nullopt};
    AxisLock& lock = *lock_;
    if (!lock.axis && glm::distance(pixel, lock.pixel) >= kAxisChoicePx) {
      const glm::dvec3 travel = glm::abs(value - valueUnder(lock.pixel));
      lock.axis = travel.x >= travel.y ? 0 : 1;
    }
    glm::dvec3 kept = lock.anchor;
    if (lock.axis) kept[*lock.axis] = value[*lock.axis];
    return kept;
  }

  PlaneConstraint plane_;
  glm::dvec2 position_;  ///< On the floor.
  glm::dvec3 offsetM_;   ///< From `position_` to the grabbed point.

  Projection projection_;
  double reachM_;
  glm::dvec3 value_;
  glm::dvec2 pixel_;
  std::optional<AxisLock> lock_;
};

class ScreenManipulator final : public Manipulator {
 public:
  ScreenManipulator(const ScreenConstraint& screen, const glm::dvec3& point, const Projection& projection,
                    const glm::dvec2& pixel, const glm::dvec3& value)
      : screen_(screen),
        axes_(projection.camera().worldFromView()),
        pixelM_(projection.pixelM(point)),
        pixel_(pixel),
        start_(value) {}

  glm::dvec3 follow(const glm::dvec2& pixel, bool constrained) override {
    const glm::dvec3 acrossM = (axes_[0] * (pixel.x - pixel_.x) - axes_[1] * (pixel.y - pixel_.y)) * pixelM_;
    std::optional<glm::dvec3> along = screen_.along;
    if (constrained && !along) {
      const glm::dvec3 size = glm::abs(acrossM);
      along = unitAxis(size.z >= std::max(size.x, size.y) ? 2 : static_cast<int>(size.y > size.x));
    }
    glm::dvec3 shiftM = acrossM;
    // An axis that points at the eye is foreshortened, so cap the gain or tiny moves would jump far.
    if (along)
      shiftM =
          *along * glm::dot(acrossM, *along) / std::max(1 - std::pow(glm::dot(*along, axes_[2]), 2), 0.05);
    if (along && screen_.scalar) shiftM = {glm::dot(shiftM, *along), 0, 0};
    const glm::dvec3 value = inSteps(start_ + shiftM * screen_.valuePerM, screen_.step);
    return glm::mix(value, start_, glm::equal(shiftM, glm::dvec3(0)));
  }

 private:
  ScreenConstraint screen_;
  glm::dmat3 axes_;
  double pixelM_;
  glm::dvec2 pixel_;
  glm::dvec3 start_;
};

/// A round handle, projected to the screen.
struct ScreenCircle {
  ScreenCircle(const Sphere& bounds, const Projection& projection)
      : axes(projection.camera().worldFromView()),
        centre(projection.toPixel(bounds.centre).value_or(projection.pane().centre())),
        radiusPx(std::max(std::abs(bounds.radiusM / projection.pixelM(bounds.centre)), 30.0)) {}

  [[nodiscard]] glm::dvec2 onScreen(const glm::dvec3& direction) const {
    return {glm::dot(direction, axes[0]), -glm::dot(direction, axes[1])};
  }

  /// The angle swept about the centre. Clockwise is positive, as is a rotation about the line of sight.
  [[nodiscard]] double sweptRad(const glm::dvec2& from, const glm::dvec2& to) const {
    const glm::dvec2 a = from - centre;
    const glm::dvec2 b = to - centre;
    return std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b));
  }

  glm::dmat3 axes;
  glm::dvec2 centre;
  double radiusPx;
};

/// The angle follows the pointer's travel along the ring's tangent at the grabbed point, without limit, as in
/// 3ds Max. If the ring's axis points at the eye, the pointer circles the centre instead.
class RingManipulator final : public Manipulator {
 public:
  RingManipulator(const RingConstraint& ring, const Grab& grab, const Projection& projection,
                  const glm::dvec2& pixel, const glm::dvec3& value)
      : component_(ring.component),
        circle_(grab.handle.bounds, projection),
        facing_(glm::dot(ring.axis, circle_.axes[2])),
        tangent_(
            circle_.onScreen(glm::cross(ring.axis, glm::normalize(grab.point - grab.handle.bounds.centre)))),
        pixel_(pixel),
        valueDeg_(value) {
    // Near the axis, or moving along the line of sight, the point has no usable tangent: use the near side's.
    if (glm::length(tangent_) < 0.3) tangent_ = circle_.onScreen(glm::cross(circle_.axes[2], ring.axis));
  }

  glm::dvec3 follow(const glm::dvec2& pixel, bool constrained) override {
    const glm::dvec2 last = std::exchange(pixel_, pixel);
    valueDeg_[component_] +=
        glm::degrees(std::abs(facing_) > 0.85 ? std::copysign(1.0, facing_) * circle_.sweptRad(last, pixel)
                                              : glm::dot(pixel - last, glm::normalize(tangent_)) /
                                                    (kRingRadiiPerRad * circle_.radiusPx));
    glm::dvec3 shown = valueDeg_;
    shown[component_] =
        constrained ? 15 * std::round(shown[component_] / 15) : withDetentsDeg(shown[component_]);
    return shown;
  }

 private:
  int component_;
  ScreenCircle circle_;
  double facing_;
  glm::dvec2 tangent_;
  glm::dvec2 pixel_;
  glm::dvec3 valueDeg_;
};

/// A virtual trackball that rolls under the cursor. Grabbed by its rim, it rotates about the line of sight.
class TrackballManipulator final : public Manipulator {
 public:
  TrackballManipulator(const TrackballConstraint& ball, const Sphere& bounds, const Projection& projection,
                       const glm::dvec2& pixel, const glm::dvec3& value)
      : order_(ball.order),
        circle_(bounds, projection),
        byRim_(glm::distance(pixel, circle_.centre) > 0.9 * circle_.radiusPx),
        pixel_(pixel),
        anglesRad_(glm::radians(value)) {}

  glm::dvec3 follow(const glm::dvec2& pixel, bool /*constrained*/) override {
    const glm::dvec2 last = std::exchange(pixel_, pixel);
    const glm::dvec2 step = (pixel - last) / circle_.radiusPx;
    const glm::dvec3 turnRad = circle_.axes * (byRim_ ? glm::dvec3(0, 0, circle_.sweptRad(last, pixel))
                                                      : glm::dvec3(step.y, step.x, 0));
    anglesRad_ =
        nearestEuler(order_, fromRotationVector(turnRad) * fromEuler(order_, anglesRad_), anglesRad_);
    return glm::degrees(anglesRad_);
  }

 private:
  EulerOrder order_;
  ScreenCircle circle_;
  bool byRim_;
  glm::dvec2 pixel_;
  glm::dvec3 anglesRad_;
};

}  // namespace

std::unique_ptr<Manipulator> makeManipulator(const Grab& grab, const Projection& projection,
                                             const glm::dvec2& pixel, const glm::dvec3& value) {
  const auto& constraint = grab.handle.constraint;
  if (const auto* ring = std::get_if<RingConstraint>(&constraint))
    return std::make_unique<RingManipulator>(*ring, grab, projection, pixel, value);
  if (const auto* screen = std::get_if<ScreenConstraint>(&constraint))
    return std::make_unique<ScreenManipulator>(*screen, grab.point, projection, pixel, value);
  if (const auto* ball = std::get_if<TrackballConstraint>(&constraint))
    return std::make_unique<TrackballManipulator>(*ball, grab.handle.bounds, projection, pixel, value);
  return std::make_unique<PlaneManipulator>(std::get<PlaneConstraint>(constraint), grab.point, projection,
                                            pixel, value);
}

}  // namespace ballrig
