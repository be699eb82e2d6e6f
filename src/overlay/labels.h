#pragma once

#include "overlay/overlay_context.h"
#include "scene/stage.h"

namespace ballrig {

/// Paints the pane's labels, each moved clear of the balls and of everything painted before it.
void paintLabels(OverlayContext& context, const StagedPane& pane);

}  // namespace ballrig
