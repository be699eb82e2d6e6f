#pragma once

#include "ui/panel.h"
#include "ui/stage_pointer.h"

namespace ballrig {

/// Runs the command of a key that no field or menu has a use for. Esc first backs out of whatever is under
/// way.
void handleKey(const Panel& panel, StagePointer& pointer, const InputEvent& event);

}  // namespace ballrig
