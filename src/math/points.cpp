#include "math/points.h"

#include <algorithm>
#include <numeric>

namespace ballrig {

glm::dvec3 centroidOf(std::span<const glm::dvec3> points) {
  return std::accumulate(points.begin(), points.end(), glm::dvec3(0)) / static_cast<double>(points.size());
}

double greatestGap(std::span<const glm::dvec3> some, std::span<const glm::dvec3> others) {
  double most = 0;
  for (std::size_t i = 0; i < some.size(); ++i) most = std::max(most, glm::distance(some[i], others[i]));
  return most;
}

}  // namespace ballrig
