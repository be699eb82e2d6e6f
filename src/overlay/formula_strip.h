#pragma once

#include "overlay/overlay_context.h"
#include "scene/stage.h"

namespace ballrig {

/// Paints the stage's matrix product in the strip under the panes.
void paintFormula(OverlayContext& context, const Stage& stage);

}  // namespace ballrig
