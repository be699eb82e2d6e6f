#pragma once

#include "editor/session/attempt.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// Fits the camera to all the places of a goal, if it is `fresh`. Later it brings the camera back if any is
/// lost.
void keepGoalInView(Editor& editor, Stage& stage, const Attempt& attempt, bool fresh);

/// Adds to each pane the goal's marks, and for the puzzle the count of moves and how the ball lies.
void showAttempt(const Panel& panel, Stage& stage, const Attempt& attempt);

}  // namespace ballrig
