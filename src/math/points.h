#pragma once

#include <span>

#include "math/vectors.h"

namespace ballrig {

/// Of at least one point.
glm::dvec3 centroidOf(std::span<const glm::dvec3> points);

/// FrameBlend a point of one list and the same point of another.
double greatestGap(std::span<const glm::dvec3> some, std::span<const glm::dvec3> others);

}  // namespace ballrig
