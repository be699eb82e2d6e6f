#pragma once

#include <span>

#include "roll/vectors.h"

namespace ballrig {

/// Needs at least one point.
glm::dvec3 centroidOf(std::span<const glm::dvec3> points);

/// The greatest distance between corresponding points of two lists.
double greatestGap(std::span<const glm::dvec3> some, std::span<const glm::dvec3> others);

}  // namespace ballrig
