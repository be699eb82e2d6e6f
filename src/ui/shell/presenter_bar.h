#pragma once

#include "ui/activities/activity.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The only controls of presentation mode: Play, a slim scrubber, the pane switch and the class's steps.
void drawPresenterBar(const Panel& panel, const ActivityLook& look, const Rect& bar);

}  // namespace ballrig
