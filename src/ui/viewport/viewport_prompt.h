#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// At the foot of the stage: what can be done with a trail, how to find a lost ball, or the hint to drag one.
void drawViewportPrompt(const Panel& panel, const Stage& stage, bool showHint);

}  // namespace ballrig
