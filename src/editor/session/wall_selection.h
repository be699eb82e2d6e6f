#pragma once

#include "editor/session/editor.h"

namespace ballrig {

/// The wall that was last clicked or drawn, unless keys have been selected since or it is gone.
std::optional<WallRef> selectedWall(const Editor& editor);
void deleteSelectedWall(Editor& editor);

}  // namespace ballrig
