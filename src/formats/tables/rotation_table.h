#pragma once

#include <string_view>

#include "motion/rigs/rig.h"

namespace ballrig {

/// Reads a table of a ball's place and rotation: a quaternion (`qw`...), or else XYZ Euler angles
/// (`rx`..., `rot_x`...), in degrees unless the header or a row of units says radians. A table that `bake`
/// wrote gives QuaternionBall and EulerBall. The radius is the column `radius`, or else `radiusM`, or else
/// the height. Z is up, unless the ball rests on the plane y = 0 and not on z = 0. Throws InputError.
Rig parseRotationTable(std::string_view bytes, std::optional<double> radiusM);

}  // namespace ballrig
