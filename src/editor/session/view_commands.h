#pragma once

#include "editor/session/editor.h"

// What a teacher does to the View and the playhead. None of it touches the Document.

namespace ballrig {

/// Both, left, right, and round again.
void cyclePanes(View& view);

/// The other method in one pane; from both panes, the left one.
void swapMethods(View& view);

/// Shows the whole path and any trail; with Follow on, the subject.
void frameScene(Editor& editor);

/// Switching it on also moves in, if the subject is too small to be one.
void setFollow(Editor& editor, bool follow);

void togglePlay(Editor& editor);

/// Moves the start or the end of the play range to the nearest frame, keeping it at least a frame long.
void setRangeEnd(Editor& editor, bool end, double timeS);

/// Pauses at a time.
void stopAt(Editor& editor, double timeS);

}  // namespace ballrig
