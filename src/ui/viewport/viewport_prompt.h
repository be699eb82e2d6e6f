#pragma once

#include "overlay/overlay_context.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// Draws the prompts at the bottom of the viewport: keep or discard a trail, find a lost ball, or a hint.
/// They keep clear of the balls, and of what is `taken`.
void drawViewportPrompt(const Panel& panel, const Stage& stage, std::vector<Hotspot> taken, bool showHint);

}  // namespace ballrig
