#pragma once

#include "editor/session/guided_class.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// Draws a question's choices along the top of `room`, if the step has or answers one. A click counts a vote,
/// and a right click takes one back.
void drawBallot(Widgets& widgets, GuidedClass& guide, Rect& room);

}  // namespace ballrig
