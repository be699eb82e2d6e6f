#pragma once

#include "overlay/canvas.h"

namespace ballrig {

/// Icons are drawn as shapes, because no font can be relied on to have them.
enum class Icon {
  Play,
  Pause,
  First,
  Last,
  Back,
  Forward,
  Loop,
  Reverse,
  Record,
  Close,
  Reset,
  Folder,
  Gallery,
  Fit,
  Unkeyed,
  Animated,
  Keyed
};

/// About 14 pixels across at a scale of 1.
void drawIcon(const Canvas& canvas, Icon icon, const glm::dvec2& centre, double scale, const Colour& colour);

}  // namespace ballrig
