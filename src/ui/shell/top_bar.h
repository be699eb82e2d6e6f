#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws the menus, the pane switch, the camera buttons and the list of presets.
void drawTopBar(const Panel& panel, const Rect& bar, const Rect& stage);

/// The height of the top bar's buttons, at a scale of 1.
constexpr double kControlPx = 30;

/// How wide the menus' buttons are, side by side.
double menusWidthPx(const Widgets& widgets);

/// Draws a button for each menu.
void drawMenus(const Panel& panel);
/// Draws one button that holds all the menus.
void drawMenusInOne(const Panel& panel, double heightPx);

// The switch between the left pane, both and the right. `leastPx` is each button's least width before
// scaling.

double modeSwitchWidthPx(const Panel& panel, double leastPx);

/// Draws it at ImGui's cursor.
void drawModeSwitch(const Panel& panel, double leastPx, double heightPx);

}  // namespace ballrig
