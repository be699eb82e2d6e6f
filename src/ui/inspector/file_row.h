#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws the control for a file parameter. `name` is the parameter's text id.
void drawFile(const Panel& panel, const Parameter& parameter, const std::string& name);

}  // namespace ballrig
