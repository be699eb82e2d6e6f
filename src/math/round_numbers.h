#pragma once

#include "roll/vectors.h"

namespace ballrig {

// Rounding to numbers that read well, such as 1, 2 or 5 times a power of ten.

/// The greatest power of ten that is no more than `most`.
double roundStep(double most);
/// These round down and up to 1, 2 or 5 times a power of ten.
double roundBelow(double most);
double roundAbove(double least);
/// A factor of 1, 2 or 5 times a power of ten, at least 1, that brings `size` near to `wanted`.
double magnification(double size, double wanted);
/// Rounds to multiples of `step`, so that they print as short decimals. A step of 0 changes nothing.
glm::dvec3 inSteps(const glm::dvec3& value, double step);
/// Rounds to whole degrees, and snaps to a multiple of 45° within 2°, so a drag can hit gimbal lock.
double withDetentsDeg(double angleDeg);

}  // namespace ballrig
