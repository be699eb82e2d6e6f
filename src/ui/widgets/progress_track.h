#pragma once

#include "overlay/canvas.h"

namespace ballrig {

/// A thin progress bar, filled to `share`. At 0 it shows a moving block instead, for unknown progress.
void drawProgressTrack(const Canvas& canvas, const Rect& track, double share);

}  // namespace ballrig
