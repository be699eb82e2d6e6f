#pragma once

#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// The built-in per-frame rule, with the mistakes that the scene switches on.
std::unique_ptr<const RotationSource> ruleSource(const Document& document, const BallPath& path);

}  // namespace ballrig
