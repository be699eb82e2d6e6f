#pragma once

#include <memory>

#include "scene/picking.h"

namespace ballrig {

/// Turns the pointer's place into the value of the handle that it holds.
class Manipulator {
 public:
  virtual ~Manipulator() = default;

  /// For each report of the pointer, in order. `constrained` is Shift: it keeps a slide to an axis, and a
  /// ring to round angles.
  virtual glm::dvec3 follow(const glm::dvec2& pixel, bool constrained) = 0;
  /// How far the last value may be eased to hide the pointer's staircase: 0 if it is exact.
  [[nodiscard]] virtual double smoothingRadius() const { return 0; }
};

/// `value` is the handle's at the press, which was at `pixel`.
std::unique_ptr<Manipulator> makeManipulator(const Grab& grab, const Projection& projection,
                                             const glm::dvec2& pixel, const glm::dvec3& value);

}  // namespace ballrig
