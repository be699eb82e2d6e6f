#pragma once

#include "editor/session/editor.h"

namespace ballrig {

/// The wall that was last clicked or drawn, unless keys have been selected since or it is gone.
std::optional<WallRef> selectedWall(const Editor& editor);
/// Leaves no wall selected, since the later ones change their indices.
void deleteWall(Editor& editor, const WallRef& wall);

}  // namespace ballrig
