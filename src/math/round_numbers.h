#pragma once

#include "math/vectors.h"

namespace ballrig {

// Numbers as a person would choose them.

/// The greatest power of ten that is no more than `most`.
double roundStep(double most);
/// Of 1, 2 and 5 times a power of ten: the greatest that is no more than `most`, and the least that is no
/// less than `least`.
double roundBelow(double most);
double roundAbove(double least);
/// The nearest multiples of a step, as short as decimals can be. A step of 0 changes nothing.
glm::dvec3 inSteps(const glm::dvec3& value, double step);
/// Whole degrees, and exactly a multiple of 45° when near one, so that a hand can find a lock.
double withDetentsDeg(double angleDeg);

}  // namespace ballrig
