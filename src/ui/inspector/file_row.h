#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// The control of a parameter that names a file. `name` is its text's id.
void drawFile(const Panel& panel, const Parameter& parameter, const std::string& name);

}  // namespace ballrig
