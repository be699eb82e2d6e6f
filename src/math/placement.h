#pragma once

#include "roll/vectors.h"

namespace ballrig {

/// The rotation's matrix, with each column scaled by its own factor.
glm::dmat3 scaledAxes(const glm::dquat& rotation, const glm::dvec3& scales);

/// L of the LQ decomposition: the lower triangular matrix that maps the unit sphere to the same ellipsoid as
/// `matrix`.
glm::dmat3 lowerTriangularFactor(const glm::dmat3& matrix);

/// The affine matrix with linear part `axes` and translation `origin`.
glm::dmat4 placedAt(const glm::dmat3& axes, const glm::dvec3& origin);

}  // namespace ballrig
