#pragma once

#include "editor/converter.h"
#include "ui/panel.h"

namespace ballrig {

/// Fields for each form of the orientation that the track `parameter` sets.
void drawConverter(const Panel& panel, Converter& converter, const std::string& parameter);

}  // namespace ballrig
