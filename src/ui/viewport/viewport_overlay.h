#pragma once

#include "scene/stage.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// What the window paints over the panes: the overlay, with its tooltips, a brush's outline, and the red
/// frame of keying.
void drawViewportOverlay(const Panel& panel, const Stage& stage, const std::optional<Handle>& active);

}  // namespace ballrig
