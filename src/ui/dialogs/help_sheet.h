#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Lists the mouse gestures and every keyboard shortcut. Returns false once the sheet has been closed.
bool drawHelpSheet(const Panel& panel);

}  // namespace ballrig
