#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// The height of the top bar's buttons, at a scale of 1.
constexpr double kControlPx = 30;

/// How wide the menus' buttons are, side by side.
double menusWidthPx(const Widgets& widgets);

/// Draws a button for each menu or, if `collapsed`, one button that holds all the menus.
void drawMenus(const Panel& panel, bool collapsed);

}  // namespace ballrig
