#pragma once

#include <memory>

#include "scene/picking.h"

namespace ballrig {

/// How far the pointer travels to turn a ring by a radian, in the ring's radii on the screen.
constexpr double kRingRadiiPerRad = 0.8;

/// Converts pointer positions into values for the dragged handle.
class Manipulator {
 public:
  virtual ~Manipulator() = default;

  /// Call for each pointer event, in order. `constrained` means Shift is down: it locks a translation to one
  /// axis, and snaps a ring to multiples of 15 degrees.
  virtual glm::dvec3 follow(const glm::dvec2& pixel, bool constrained) = 0;
  /// How far smoothing may move the last value to hide pixel quantisation: 0 if the value is exact.
  [[nodiscard]] virtual double smoothingRadius() const { return 0; }
};

/// `value` is the handle's value at the press, and `pixel` is the position of the press.
std::unique_ptr<Manipulator> makeManipulator(const Grab& grab, const Projection& projection,
                                             const glm::dvec2& pixel, const glm::dvec3& value);

}  // namespace ballrig
