#pragma once

#include "ui/shell/panel.h"
#include "ui/viewport/viewport_input.h"

namespace ballrig {

/// Runs a key's command, unless a popup has the keyboard, or a text field that the command must not
/// interrupt. Esc first cancels whatever is in progress.
void handleKey(const Panel& panel, ViewportInput& pointer, const InputEvent& event);

}  // namespace ballrig
