#include "motion/surfaces/height_field.h"

#include <array>

#include "base/error.h"
#include "base/limits.h"

namespace ballrig {

namespace {

constexpr double kHeightsPerStep = 40;
constexpr double kShortFormula = 48;

}  // namespace

HeightField::HeightField(const std::string& text)
    : formula_(std::make_shared<const Expression>(text, variables())),
      level_(!formula_->uses("x") && !formula_->uses("y")),
      cost_(std::max(1.0, static_cast<double>(text.size()) / kShortFormula) / kHeightsPerStep) {}

std::optional<double> HeightField::heightIfDefined(const glm::dvec2& positionM) const {
  // The second try avoids a removable singularity, such as that of sin(x)/x.
  for (const double nudgeM : {0.0, 1e-9}) {
    const double heightM = (*formula_)(std::array{positionM.x + nudgeM, positionM.y + nudgeM});
    if (std::abs(heightM) <= limits::kCoordinateM) return heightM;
  }
  return std::nullopt;
}

double HeightField::heightM(const glm::dvec2& positionM) const {
  if (const auto heightM = heightIfDefined(positionM)) return *heightM;
  const glm::dvec2 shownM = glm::round(positionM * 1e4) / 1e4 + 0.0;
  throw InputError({"error.surface_undefined", {shownM.x, shownM.y, limits::kCoordinateM}},
                   {.key = kSceneKey});
}

}  // namespace ballrig
