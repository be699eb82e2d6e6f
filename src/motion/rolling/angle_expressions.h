#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "math/expression.h"
#include "roll/euler.h"

namespace ballrig {

/// The values of the expressions' variables, or their rates of change.
struct ExpressionInput {
  glm::dvec3 travelM{0};  ///< The displacement from the ball's position at time 0.
  double radiusM = 0;
  double timeS = 0;
};

/// The naive method: one expression for each Euler angle, so the pose depends only on where the ball is.
class AngleExpressions {
 public:
  /// The names that an expression may use.
  static std::vector<std::string> variables();

  /// `keys` are the scene keys that errors name.
  explicit AngleExpressions(const std::array<std::string, 3>& texts,
                            const std::array<std::string_view, 3>& keys = {}, double fps = 30);

  [[nodiscard]] bool usesTime() const;
  /// Throws InputError if an angle is not finite.
  [[nodiscard]] glm::dvec3 anglesRad(const ExpressionInput& input) const;
  /// Like anglesRad(), but returns nothing instead of throwing.
  [[nodiscard]] std::optional<glm::dvec3> anglesIfDefined(const ExpressionInput& input) const;
  /// How fast the angles change while the input changes at `rate`.
  [[nodiscard]] glm::dvec3 ratesRadPerS(const ExpressionInput& input, const ExpressionInput& rate) const;

 private:
  [[nodiscard]] double angleRad(int axis, const glm::dvec4& xyRadiusTime) const;

  std::array<Expression, 3> expressions_;
  std::array<std::string_view, 3> keys_;
  double fps_;
};

}  // namespace ballrig
