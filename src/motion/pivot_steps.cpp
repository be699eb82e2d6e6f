#include "motion/pivot_steps.h"

#include <cmath>

#include "roll/vectors.h"

namespace ballrig {

glm::dmat3 PivotTurn::matrixOf(PivotStep step, double fraction) const {
  glm::dmat3 matrix(1);
  if (step == PivotStep::Rotate) {
    matrix[0] = {std::cos(fraction * angleRad), std::sin(fraction * angleRad), 0};
    matrix[1] = {-matrix[0].y, matrix[0].x, 0};
  } else {
    matrix[2] = {pivot * (step == PivotStep::Back ? fraction : -fraction), 1};
  }
  return matrix;
}

double PivotTurn::fractionOf(std::size_t index, double progress) {
  return easeInOut(progress - static_cast<double>(index));
}

glm::dmat3 PivotTurn::after(double progress) const {
  glm::dmat3 product(1);
  for (std::size_t index = 0; index < order.size(); ++index)
    product = matrixOf(order[index], fractionOf(index, progress)) * product;
  return product;
}

glm::dvec2 transformed(const glm::dmat3& matrix, const glm::dvec2& point) {
  return {matrix * glm::dvec3(point, 1)};
}

}  // namespace ballrig
