#include "editor/session/wall_selection.h"

namespace ballrig {

std::optional<WallRef> selectedWall(const Editor& editor) {
  const std::optional<WallRef>& wall = editor.tools.wall;
  const bool exists = wall && editor.document().schema().find(wall->parameter) != nullptr &&
                      wall->index < editor.document().walls(wall->parameter).size();
  return exists && editor.tools.selection.empty() ? wall : std::nullopt;
}

void deleteWall(Editor& editor, const WallRef& wall) {
  Walls walls = editor.document().walls(wall.parameter);
  walls.erase(walls.begin() + static_cast<std::ptrdiff_t>(wall.index));
  editor.edits.set(wall.parameter, std::move(walls));
  editor.tools.wall.reset();
}

}  // namespace ballrig
