#pragma once

#include "overlay/overlay_context.h"
#include "scene/slider_board.h"

namespace ballrig {

/// Returns the area that it covers.
Rect paintBoard(OverlayContext& context, const SliderBoard& board, const Rect& pane);

}  // namespace ballrig
