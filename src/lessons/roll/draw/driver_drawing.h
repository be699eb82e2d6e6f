#pragma once

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// Draws the driver's target and its handle, with the spring's coil and forces or the follower's heading.
void addDriver(const RollCanvas& canvas);

}  // namespace ballrig
