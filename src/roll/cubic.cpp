#include "roll/cubic.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ballrig {

Cubic Cubic::hermite(const glm::dvec3& from, const glm::dvec3& leaving, const glm::dvec3& to,
                     const glm::dvec3& arriving) {
  const glm::dvec3 chord = to - from;
  return {from, leaving, 3.0 * chord - 2.0 * leaving - arriving, leaving + arriving - 2.0 * chord};
}

Cubic Cubic::part(double start, double length) const {
  return {at(start), slopeAt(start) * length, (c2 + 3.0 * start * c3) * length * length,
          c3 * length * length * length};
}

Bounds Cubic::bounds() const {
  Bounds result{glm::min(c0, at(1)), glm::max(c0, at(1))};
  for (int axis = 0; axis < 3; ++axis) {
    const double a = 3 * c3[axis];
    const double b = 2 * c2[axis];
    const double discriminant = b * b - 4 * a * c1[axis];
    if (discriminant < 0) continue;
    // This form of the quadratic formula handles a = 0: the extra root is not finite, and fails the test.
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    for (const double s : {q / a, c1[axis] / q}) {
      if (s > 0 && s < 1) result = {glm::min(result.low, at(s)), glm::max(result.high, at(s))};
    }
  }
  return result;
}

bool Cubic::isStraight() const {
  const std::array terms{c1, c2, c3};
  const glm::dvec3 longest =
      *std::ranges::max_element(terms, {}, [](const glm::dvec3& c) { return glm::dot(c, c); });
  return std::ranges::all_of(terms, [&](const glm::dvec3& c) {
    return glm::length(glm::cross(c, longest)) <= 2e-15 * glm::dot(longest, longest);
  });
}

bool Span::holds() const {
  return std::isinf(endS - startS);
}

Cubic Span::between(double fromS, double toS) const {
  const double lengthS = endS - startS;
  return holds() ? curve : curve.part((fromS - startS) / lengthS, (toS - fromS) / lengthS);
}

glm::dvec3 Span::valueAt(double timeS) const {
  return holds() ? curve.c0 : curve.at((timeS - startS) / (endS - startS));
}

glm::dvec3 Span::rateAt(double timeS) const {
  return holds() ? glm::dvec3(0) : curve.slopeAt((timeS - startS) / (endS - startS)) / (endS - startS);
}

}  // namespace ballrig
