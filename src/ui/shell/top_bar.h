#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// The menus, the lesson and its preset, the mode, and the camera's switches.
void drawTopBar(const Panel& panel, const Rect& bar, const Rect& stage);

}  // namespace ballrig
