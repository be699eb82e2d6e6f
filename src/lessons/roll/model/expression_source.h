#pragma once

#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// One expression for each Euler angle.
std::unique_ptr<const RotationSource> expressionSource(const Document& document, const BallPath& path);

}  // namespace ballrig
