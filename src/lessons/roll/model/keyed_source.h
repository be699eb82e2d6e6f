#pragma once

#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// The left ball follows the keys of `left_rotation`, as an exported rig's does. A drag only slides it.
std::unique_ptr<const RotationSource> keyedSource(const Document& document, const BallPath& path);

}  // namespace ballrig
