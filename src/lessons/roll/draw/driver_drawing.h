#pragma once

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// The target and its handle, and what the spring or the follower is doing about it.
void addDriver(const RollCanvas& canvas);

}  // namespace ballrig
