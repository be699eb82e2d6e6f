#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws the menus, the pane switch, the camera buttons and the list of presets.
void drawTopBar(const Panel& panel, const Rect& bar, const Rect& stage);

}  // namespace ballrig
