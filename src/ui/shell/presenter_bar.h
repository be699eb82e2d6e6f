#pragma once

#include "editor/session/guided_class.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The only controls of presentation mode: Play, a slim scrubber, the pane switch and the class's steps.
void drawPresenterBar(const Panel& panel, const GuidedClass& guide, const Rect& bar);

}  // namespace ballrig
