#pragma once

#include "overlay/overlay_context.h"
#include "scene/stage.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// Paints over the panes: the stage overlay and its tooltips, a brush's outline, and the red border that
/// shows while Auto Key or recording is on. Returns the rectangles that it has used.
std::vector<Hotspot> drawViewportOverlay(const Panel& panel, const Stage& stage,
                                         const std::optional<Handle>& active);

/// Draws the prompts at the bottom of the viewport: keep or discard a trail, find a lost ball, or a hint.
/// They keep clear of the balls, and of what is `taken`.
void drawViewportPrompt(const Panel& panel, const Stage& stage, std::vector<Hotspot> taken, bool showHint);

}  // namespace ballrig
