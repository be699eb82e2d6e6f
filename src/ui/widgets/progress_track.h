#pragma once

#include "overlay/canvas.h"

namespace ballrig {

/// A thin bar, filled to `share`. At 0 a block swings along it, for work that cannot say how far it is.
void drawProgressTrack(const Canvas& canvas, const Rect& track, double share);

}  // namespace ballrig
