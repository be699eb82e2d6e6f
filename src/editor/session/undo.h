#pragma once

#include "editor/session/editor.h"

namespace ballrig {

// Undo for the scene on show. A trail, a chase or a throw is not in the Document, yet making or discarding
// one is a step like any other.

/// Discards the trail, or else the pending edit.
void discardMotion(Editor& editor);

[[nodiscard]] bool canUndoMotion(const Editor& editor);
[[nodiscard]] bool canRedoMotion(const Editor& editor);
/// Each returns false, and does nothing, if the step to take is not one of unkept motion.
bool undoMotion(Editor& editor);
bool redoMotion(Editor& editor);

}  // namespace ballrig
