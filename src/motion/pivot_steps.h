#pragma once

#include <array>
#include <glm/mat3x3.hpp>

namespace ballrig {

enum class PivotStep { ToOrigin, Rotate, Back };

/// A 2D rotation about a point, as three steps. Matrices are homogeneous, and act on column vectors.
struct PivotTurn {
  glm::dvec2 pivot{0};
  double angleRad = 0;  ///< From +x towards +y.
  std::array<PivotStep, 3> order{PivotStep::ToOrigin, PivotStep::Rotate, PivotStep::Back};

  /// One step, taken `fraction` of the way.
  [[nodiscard]] glm::dmat3 matrixOf(PivotStep step, double fraction = 1) const;
  /// The product when `progress`, from 0 to 3, of the steps are done. Each is eased in and out.
  [[nodiscard]] glm::dmat3 after(double progress) const;
  /// How much of the step `order[index]` is done at `progress`, from 0 to 1.
  static double fractionOf(std::size_t index, double progress);
};

glm::dvec2 transformed(const glm::dmat3& matrix, const glm::dvec2& point);

}  // namespace ballrig
