#pragma once

#include <span>

#include "roll/vectors.h"

namespace ballrig {

/// The rotation that brings each vector of `from` nearest to its partner in `to`, by least squares.
glm::dquat bestRotation(std::span<const glm::dvec3> from, std::span<const glm::dvec3> to);

/// The rotation of a matrix that also scales, shears or mirrors. The matrix must not be singular.
glm::dquat rotationPart(const glm::dmat3& matrix);

}  // namespace ballrig
