#include "math/round_numbers.h"

#include <cmath>

namespace ballrig {

double roundStep(double most) {
  return std::pow(10.0, std::floor(std::log10(most)));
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

glm::dvec3 inSteps(const glm::dvec3& value, double step) {
  return step > 0 ? glm::round(value / step) / (1 / step) : value;
}

double withDetentsDeg(double angleDeg) {
  const double detentDeg = 45 * std::round(angleDeg / 45);
  return std::abs(angleDeg - detentDeg) < 2 ? detentDeg : std::round(angleDeg);
}

}  // namespace ballrig
