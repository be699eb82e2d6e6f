#pragma once

#include <string_view>

#include "ui/shell/panel.h"

namespace ballrig {

/// The lesson's knobs and actions that belong to a group of the inspector.
void drawTools(const Panel& panel, std::string_view group);

}  // namespace ballrig
