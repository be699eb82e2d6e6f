#pragma once

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// Draws a ghost moved by the naive per-frame update, beside the spring's or the follower's true motion.
void addShortcut(const RollCanvas& canvas);

}  // namespace ballrig
