#pragma once

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// Draws the vector or the rotation on the line of the student's script that the pointer is over.
void addScriptValue(const RollCanvas& canvas);

}  // namespace ballrig
