#pragma once

#include "ui/panel.h"

namespace ballrig {

/// Each method's readouts for the moment that is shown.
void drawNumbers(const Panel& panel);

}  // namespace ballrig
