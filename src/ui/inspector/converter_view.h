#pragma once

#include "editor/keys/converter.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// Fields for each form of the orientation that the track `parameter` sets.
void drawConverter(const Panel& panel, Converter& converter, const std::string& parameter);

}  // namespace ballrig
