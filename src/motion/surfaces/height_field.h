#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "math/expression.h"
#include "roll/vectors.h"

namespace ballrig {

/// The floor's height, as a formula in x and y. Cheap to copy.
class HeightField {
 public:
  /// The scene key that holds the formula, for errors to name.
  static constexpr const char* kSceneKey = "surface";

  static std::vector<std::string> variables() { return {"x", "y"}; }

  explicit HeightField(const std::string& text = "0");

  [[nodiscard]] bool isLevel() const { return level_; }
  /// None where the formula is undefined, or past the limit of any coordinate.
  [[nodiscard]] std::optional<double> heightIfDefined(const glm::dvec2& positionM) const;
  /// Throws InputError, with the position, where heightIfDefined() gives nothing.
  [[nodiscard]] double heightM(const glm::dvec2& positionM) const;
  /// The StepBudget cost of one height evaluation, which is higher for a long formula.
  [[nodiscard]] double cost() const { return cost_; }

 private:
  std::shared_ptr<const Expression> formula_;
  bool level_;
  double cost_;
};

}  // namespace ballrig
