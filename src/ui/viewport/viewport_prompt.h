#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws the prompts at the bottom of the viewport: keep or discard a trail, find a lost ball, or a hint.
void drawViewportPrompt(const Panel& panel, const Stage& stage, bool showHint);

}  // namespace ballrig
