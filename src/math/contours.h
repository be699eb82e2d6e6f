#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <vector>

namespace ballrig {

/// The contours of a field at `level` plus every multiple of `period`, as segments in grid units. The field
/// is a square grid of `side` by `side` points, row by row; a point may have no value.
std::vector<std::array<glm::dvec2, 2>> periodicContours(std::span<const std::optional<double>> field,
                                                        std::size_t side, double level, double period);

}  // namespace ballrig
