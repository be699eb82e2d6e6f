#pragma once

#include "roll/vectors.h"

namespace ballrig {

/// The least and the greatest value, component by component.
struct Bounds {
  glm::dvec3 low;
  glm::dvec3 high;
};

/// c0 + c1·s + c2·s² + c3·s³, for s from 0 to 1.
struct Cubic {
  glm::dvec3 c0{0};
  glm::dvec3 c1{0};
  glm::dvec3 c2{0};
  glm::dvec3 c3{0};

  /// The slopes are per unit of s.
  static Cubic hermite(const glm::dvec3& from, const glm::dvec3& leaving, const glm::dvec3& to,
                       const glm::dvec3& arriving);

  [[nodiscard]] glm::dvec3 at(double s) const { return c0 + s * (c1 + s * (c2 + s * c3)); }
  [[nodiscard]] glm::dvec3 slopeAt(double s) const { return c1 + s * (2.0 * c2 + 3.0 * s * c3); }
  /// The part from `start` to `start + length`, reparametrised to run from 0 to 1.
  [[nodiscard]] Cubic part(double start, double length) const;
  [[nodiscard]] Bounds bounds() const;
  /// An upper bound on the arc length; 0 only for a constant.
  [[nodiscard]] double reach() const { return glm::length(c1) + glm::length(c2) + glm::length(c3); }
  /// Whether the curve stays on one line, up to rounding. It may still speed up or turn back.
  [[nodiscard]] bool isStraight() const;
};

/// A time interval over which a value is one cubic. With an infinite end, the value is constant.
struct Span {
  double startS;
  double endS;
  Cubic curve;

  [[nodiscard]] bool holds() const;
  [[nodiscard]] Cubic between(double fromS, double toS) const;
  [[nodiscard]] glm::dvec3 valueAt(double timeS) const;
  [[nodiscard]] glm::dvec3 rateAt(double timeS) const;
};

}  // namespace ballrig
