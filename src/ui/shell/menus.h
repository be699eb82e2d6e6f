#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// The height of the top bar's buttons, at a scale of 1.
constexpr double kControlPx = 30;

/// How wide the menus' buttons are, side by side.
double menusWidthPx(const Widgets& widgets);

/// A button for each menu; or, if `collapsed`, one that holds them all.
void drawMenus(const Panel& panel, bool collapsed);

/// The open scene's name, which opens the list of presets.
void drawPresets(const Panel& panel, float widthPx);

}  // namespace ballrig
