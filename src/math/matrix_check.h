#pragma once

#include <optional>

#include "base/text.h"
#include "roll/vectors.h"

namespace ballrig {

/// Why a matrix is not a rotation, or nothing if it is one to typed precision, such as 0.71 for √½.
std::optional<Message> whyNotRotation(const glm::dmat3& matrix);

/// The rotation nearest to a matrix. None if the matrix is a reflection or is singular.
std::optional<glm::dquat> nearestRotation(const glm::dmat3& matrix);

}  // namespace ballrig
