#pragma once

#include <span>
#include <vector>

#include "roll/vectors.h"

namespace ballrig {

/// Needs at least one point.
glm::dvec3 centroidOf(std::span<const glm::dvec3> points);

/// The greatest distance between corresponding points of two lists.
double greatestGap(std::span<const glm::dvec3> some, std::span<const glm::dvec3> others);

/// The subset of `indices` needed to follow the polyline through their points to within `toleranceM`. The
/// first and the last are always kept.
std::vector<std::size_t> simplified(std::span<const glm::dvec3> points, std::span<const std::size_t> indices,
                                    double toleranceM);

}  // namespace ballrig
