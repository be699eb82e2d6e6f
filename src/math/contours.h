#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <vector>

namespace ballrig {

/// Where a field crosses `level`, or that plus any multiple of `period`, as segments in the grid's own units.
/// The field is a square grid, row by row, with `side` points a side; a point may have no value.
std::vector<std::array<glm::dvec2, 2>> periodicContours(std::span<const std::optional<double>> field,
                                                        std::size_t side, double level, double period);

}  // namespace ballrig
