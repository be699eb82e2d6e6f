#include "motion/rolling/angle_expressions.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace ballrig {

namespace {

/// Far beyond any real angle, and small enough that degrees, rates and their squares stay finite.
constexpr double kLargestAngleRad = 1e100;

bool isUsable(double angleRad) {
  return std::abs(angleRad) < kLargestAngleRad;
}

glm::dvec4 packed(const ExpressionInput& input) {
  return {input.travelM.x, input.travelM.y, input.radiusM, input.timeS};
}

/// A central difference; one-sided at the edge of the expression's domain, as for sqrt(t) at 0.
double partialDerivative(const auto& angleAt, const glm::dvec4& at, int variable, double step) {
  glm::dvec4 below = at;
  glm::dvec4 above = at;
  below[variable] -= step;
  above[variable] += step;
  for (const auto& ends : {std::pair(below, above), std::pair(at, above), std::pair(below, at)}) {
    const double rise = angleAt(ends.second) - angleAt(ends.first);
    if (isUsable(rise)) return rise / (ends.second[variable] - ends.first[variable]);
  }
  return 0;
}

}  // namespace

std::vector<std::string> AngleExpressions::variables() {
  return {"posX", "posY", "radius", "radio", "t", "frame"};
}

AngleExpressions::AngleExpressions(const std::array<std::string, 3>& texts,
                                   const std::array<std::string_view, 3>& keys, double fps)
    : expressions_{Expression(texts[0], variables()), Expression(texts[1], variables()),
                   Expression(texts[2], variables())},
      keys_(keys),
      fps_(fps) {}

double AngleExpressions::angleRad(int axis, const glm::dvec4& xyRadiusTime) const {
  const glm::dvec4& v = xyRadiusTime;
  return expressions_[static_cast<std::size_t>(axis)](std::array{v.x, v.y, v.z, v.z, v.w, v.w * fps_});
}

bool AngleExpressions::usesTime() const {
  return std::ranges::any_of(expressions_, [](const Expression& expression) {
    return expression.uses("t") || expression.uses("frame");
  });
}

std::optional<glm::dvec3> AngleExpressions::anglesIfDefined(const ExpressionInput& input) const {
  glm::dvec3 angles(0);
  for (int axis = 0; axis < 3; ++axis) {
    angles[axis] = angleRad(axis, packed(input));
    if (!isUsable(angles[axis])) return std::nullopt;
  }
  return angles;
}

glm::dvec3 AngleExpressions::anglesRad(const ExpressionInput& input) const {
  glm::dvec3 angles(0);
  for (int axis = 0; axis < 3; ++axis) {
    angles[axis] = angleRad(axis, packed(input));
    if (isUsable(angles[axis])) continue;
    throw InputError({"error.expression_not_finite", {input.timeS, input.travelM.x, input.travelM.y}},
                     {.key = std::string(keys_.at(static_cast<std::size_t>(axis)))});
  }
  return angles;
}

glm::dvec3 AngleExpressions::ratesRadPerS(const ExpressionInput& input, const ExpressionInput& rate) const {
  const glm::dvec4 at = packed(input);
  const glm::dvec4 rates = packed(rate);
  const glm::dvec4 scales(input.radiusM, input.radiusM, input.radiusM, 1);
  glm::dvec3 result(0);
  for (int variable = 0; variable < 4; ++variable) {
    if (rates[variable] == 0) continue;
    // The step is small relative to the variable's scale, and large relative to its rounding error.
    const double step = std::max(1e-5 * scales[variable], 1e-8 * std::abs(at[variable]));
    for (int axis = 0; axis < 3; ++axis) {
      result[axis] += rates[variable] *
                      partialDerivative([&](const glm::dvec4& nearby) { return angleRad(axis, nearby); }, at,
                                        variable, step);
    }
  }
  return result;
}

}  // namespace ballrig
