#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// The mouse's gestures and every command that has a key. Returns false once it has been closed.
bool drawHelpSheet(const Panel& panel);

}  // namespace ballrig
