#pragma once

#include "ui/shell/commands.h"

namespace ballrig {

/// Adds the Class menu. While the class's editor is on show, also turns Undo, Redo and Save to the class.
void addClassCommands(std::vector<Command>& commands, const CommandTargets& to);

}  // namespace ballrig
