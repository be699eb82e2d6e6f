#pragma once

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// A ghost that the usual per-frame rule moves, beside the spring's or the follower's true motion.
void addShortcut(const RollCanvas& canvas);

}  // namespace ballrig
