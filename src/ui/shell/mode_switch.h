#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

// The switch between the left pane, both and the right. `leastPx` is each button's least width before
// scaling.

double modeSwitchWidthPx(const Panel& panel, double leastPx);

/// Draws it at ImGui's cursor.
void drawModeSwitch(const Panel& panel, double leastPx, double heightPx);

}  // namespace ballrig
