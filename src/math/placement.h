#pragma once

#include "math/vectors.h"

namespace ballrig {

/// A rotation's axes, each stretched by its own factor.
glm::dmat3 scaledAxes(const glm::dquat& rotation, const glm::dvec3& scales);

/// The lower triangular matrix that makes the same ellipsoid of the unit sphere: `matrix` after some
/// rotation.
glm::dmat3 lowerTriangularTwin(const glm::dmat3& matrix);

/// Those axes, at that place.
glm::dmat4 placedAt(const glm::dmat3& axes, const glm::dvec3& origin);

}  // namespace ballrig
