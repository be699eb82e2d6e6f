#pragma once

#include "scene/figures.h"
#include "scene/view.h"

namespace ballrig {

/// The colour of what a pane's method traces.
constexpr Colour paneColour(Side side) {
  return side == Side::Left ? palette::kWarning : palette::kAccent;
}

}  // namespace ballrig
