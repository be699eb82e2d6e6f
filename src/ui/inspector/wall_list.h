#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// A row for each wall, and a button to draw another.
void drawWallList(const Panel& panel, const Parameter& parameter);

}  // namespace ballrig
