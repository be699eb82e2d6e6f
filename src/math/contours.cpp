#include "math/contours.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace ballrig {

namespace {

/// x and y are a grid position; z is (value - level) / period.
using Corner = glm::dvec3;

void addCrossing(std::vector<std::array<glm::dvec2, 2>>& segments, std::array<Corner, 3> corners) {
  std::ranges::sort(corners, {}, [](const Corner& corner) { return corner.z; });
  const double level = std::floor(corners[2].z);
  // Skip a triangle with several contours: the field jumps there, or is too fine to draw.
  if (level - std::floor(corners[0].z) != 1) return;
  const auto between = [&](const Corner& low, const Corner& high) {
    return glm::dvec2(glm::mix(low, high, (level - low.z) / (high.z - low.z)));
  };
  segments.push_back({between(corners[0], corners[2]), corners[1].z < level
                                                           ? between(corners[1], corners[2])
                                                           : between(corners[0], corners[1])});
}

}  // namespace

std::vector<std::array<glm::dvec2, 2>> periodicContours(std::span<const std::optional<double>> field,
                                                        std::size_t side, double level, double period) {
  std::vector<std::array<glm::dvec2, 2>> segments;
  const auto corner = [&](std::size_t x, std::size_t y) -> std::optional<Corner> {
    const std::optional<double>& value = field[y * side + x];
    if (!value) return std::nullopt;
    return Corner(x, y, (*value - level) / period);
  };
  for (std::size_t y = 0; y + 1 < side; ++y) {
    for (std::size_t x = 0; x + 1 < side; ++x) {
      const auto first = corner(x, y);
      const auto last = corner(x + 1, y + 1);
      // Two triangles per cell avoid the ambiguous saddle case of marching squares.
      for (const auto& other : {corner(x + 1, y), corner(x, y + 1)}) {
        if (first && other && last) addCrossing(segments, {*first, *other, *last});
      }
    }
  }
  return segments;
}

}  // namespace ballrig
