#pragma once

#include <optional>

#include "base/text.h"
#include "math/vectors.h"

namespace ballrig {

/// Why a matrix is no rotation, or nothing if it is one to the precision that people type: 0.71 for √½.
std::optional<Message> faultOfRotation(const glm::dmat3& matrix);

/// The rotation that is nearest to a matrix. None if that mirrors or flattens.
std::optional<glm::dquat> nearestRotation(const glm::dmat3& matrix);

}  // namespace ballrig
