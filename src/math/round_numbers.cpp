#include "math/round_numbers.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

double roundStep(double most) {
  // MinGW's pow is one bit off for a negative power, which would save 0.05 as 0.05000000000000001.
  const double exponent = std::floor(std::log10(most));
  return exponent < 0 ? 1 / std::pow(10.0, -exponent) : std::pow(10.0, exponent);
}

double roundBelow(double most) {
  const double power = roundStep(most);
  for (const double multiple : {10, 5, 2}) {
    if (multiple * power <= most) return multiple * power;
  }
  return power;
}

double roundAbove(double least) {
  const double power = roundStep(least);
  for (const double multiple : {1, 2, 5}) {
    if (multiple * power >= least) return multiple * power;
  }
  return 10 * power;
}

double magnification(double size, double wanted) {
  return roundBelow(std::clamp(wanted / size, 1.0, 1e9));
}

glm::dvec3 inSteps(const glm::dvec3& value, double step) {
  return step > 0 ? glm::round(value / step) / (1 / step) : value;
}

double withDetentsDeg(double angleDeg) {
  const double detentDeg = 45 * std::round(angleDeg / 45);
  return std::abs(angleDeg - detentDeg) < 2 ? detentDeg : std::round(angleDeg);
}

}  // namespace ballrig
