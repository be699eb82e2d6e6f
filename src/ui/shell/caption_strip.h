#pragma once

#include "editor/session/guided_class.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The same for every step of a scene, so that the panes keep still.
double captionHeightPx(const Widgets& widgets, GuidedClass& guide, double widthPx);

/// The class's scene, its place among the steps, the way on and out, and the step's words.
void drawCaption(const Panel& panel, GuidedClass& guide, const Rect& rect);

}  // namespace ballrig
