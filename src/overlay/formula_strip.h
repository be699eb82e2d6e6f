#pragma once

#include "overlay/overlay_context.h"
#include "scene/stage.h"

namespace ballrig {

/// The stage's product of matrices, in the strip under the panes.
void paintFormula(OverlayContext& context, const Stage& stage);

}  // namespace ballrig
