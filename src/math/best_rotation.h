#pragma once

#include <optional>
#include <span>

#include "base/text.h"
#include "roll/vectors.h"

namespace ballrig {

/// The rotation that brings each vector of `from` nearest to its partner in `to`, by least squares.
glm::dquat bestRotation(std::span<const glm::dvec3> from, std::span<const glm::dvec3> to);

/// The rotation of a matrix that also scales, shears or mirrors. The matrix must not be singular.
glm::dquat rotationPart(const glm::dmat3& matrix);

/// Why a matrix is not a rotation, or nothing if it is one to typed precision, such as 0.71 for √½.
std::optional<Message> whyNotRotation(const glm::dmat3& matrix);

/// The rotation nearest to a matrix. None if the matrix is a reflection or is singular.
std::optional<glm::dquat> nearestRotation(const glm::dmat3& matrix);

}  // namespace ballrig
