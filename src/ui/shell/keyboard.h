#pragma once

#include "ui/shell/panel.h"
#include "ui/viewport/viewport_input.h"

namespace ballrig {

/// Runs a key's command, unless a text field or a popup has the keyboard. Esc first cancels whatever is in
/// progress.
void handleKey(const Panel& panel, ViewportInput& pointer, const InputEvent& event);

}  // namespace ballrig
