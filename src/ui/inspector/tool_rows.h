#pragma once

#include <string_view>

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws the lesson's tool settings and actions that belong to an inspector group.
void drawTools(const Panel& panel, std::string_view group);

}  // namespace ballrig
