#pragma once

#include "editor/session/editor.h"

// Commands that change the View and the playhead. None of them changes the Document.

namespace ballrig {

/// Cycles through both panes, left and right.
void cyclePanes(View& view);

/// Switches a single pane to the other method. From both panes, switches to the left pane.
void swapMethods(View& view);

/// Fits the camera to the whole path and any trail, or to the subject if Follow is on.
void frameScene(Editor& editor);

enum class StandardView { Top, Front, Side, Perspective };

/// Glides to a view, and frames the scene in it. Asking for the present view again goes back to Perspective.
void lookFrom(Editor& editor, StandardView view);

/// Turning Follow on also zooms in if the subject looks too small. It never zooms out.
void setFollow(Editor& editor, bool follow);

void togglePlay(Editor& editor);

/// Moves the start or the end of the play range to the nearest frame, keeping it at least a frame long.
void setRangeEnd(Editor& editor, bool end, double timeS);

void stopAt(Editor& editor, double timeS);

}  // namespace ballrig
