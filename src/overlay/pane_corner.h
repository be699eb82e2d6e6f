#pragma once

#include "overlay/overlay_context.h"
#include "scene/stage.h"

namespace ballrig {

/// The width of the compass, in the lower right corner of the last pane.
constexpr double kCompassPx = 80;

/// Stacks a pane's notes, meter and legend up from its bottom left corner, leaving `sparePx` at the right.
void paintCorner(OverlayContext& context, const StagedPane& pane, double sparePx);

}  // namespace ballrig
