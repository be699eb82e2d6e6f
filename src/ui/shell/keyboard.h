#pragma once

#include "ui/shell/panel.h"
#include "ui/viewport/viewport_input.h"

namespace ballrig {

/// Runs the command of a key that no field or menu has a use for. Esc first backs out of whatever is under
/// way.
void handleKey(const Panel& panel, ViewportInput& pointer, const InputEvent& event);

}  // namespace ballrig
