#include "math/points.h"

#include <algorithm>
#include <numeric>

#include "math/ray.h"

namespace ballrig {

namespace {

/// Douglas-Peucker. Appends the indices to keep, except the first of `run`.
void keepFrom(std::span<const glm::dvec3> points, std::span<const std::size_t> run, double toleranceM,
              std::vector<std::size_t>& kept) {
  std::size_t farthest = 0;
  double farthestM = toleranceM;
  for (std::size_t i = 1; i + 1 < run.size(); ++i) {
    const double distanceM = distanceToSegment(points[run[i]], points[run.front()], points[run.back()]);
    if (distanceM <= farthestM) continue;
    farthestM = distanceM;
    farthest = i;
  }
  if (farthest == 0) return kept.push_back(run.back());
  keepFrom(points, run.first(farthest + 1), toleranceM, kept);
  keepFrom(points, run.subspan(farthest), toleranceM, kept);
}

}  // namespace

glm::dvec3 centroidOf(std::span<const glm::dvec3> points) {
  return std::accumulate(points.begin(), points.end(), glm::dvec3(0)) / static_cast<double>(points.size());
}

double greatestGap(std::span<const glm::dvec3> some, std::span<const glm::dvec3> others) {
  double most = 0;
  for (std::size_t i = 0; i < some.size(); ++i) most = std::max(most, glm::distance(some[i], others[i]));
  return most;
}

std::vector<std::size_t> simplified(std::span<const glm::dvec3> points, std::span<const std::size_t> indices,
                                    double toleranceM) {
  // Work in short runs, since Douglas-Peucker is quadratic in the worst case.
  constexpr std::size_t kRun = 32;
  std::vector<std::size_t> kept{indices.front()};
  for (std::size_t start = 0; start + 1 < indices.size(); start += kRun) {
    keepFrom(points, indices.subspan(start, std::min(kRun + 1, indices.size() - start)), toleranceM, kept);
  }
  return kept;
}

}  // namespace ballrig
