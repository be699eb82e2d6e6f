#pragma once

#include "ui/activities/activity.h"
#include "ui/timeline/timeline.h"

namespace ballrig {

// The bars of the first screen, which any tall window also has. Each control fits a finger.

/// The tour or the menus, the scenes, Undo, and the way to the other screen. If the window is wide, also the
/// pane switch.
void drawSimpleTopBar(const Panel& panel, const ActivityLook& look, const Rect& bar);

/// Play, the timeline and its key button, and the lesson's main slider. If the window is tall, also the pane
/// switch.
void drawSimpleBottomBar(const Panel& panel, const Rect& bar, Timeline& timeline, TimelineMode mode);

}  // namespace ballrig
