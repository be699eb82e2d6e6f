#pragma once

#include "ui/panel.h"

namespace ballrig {

/// At the foot of the stage: what can be done with a trail, or else the hint that tells a newcomer to drag.
void drawStagePrompt(const Panel& panel, const Rect& stage, bool showHint);

}  // namespace ballrig
