#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws a lesson's listing, chart or tree. Hovering over a listing's row highlights its part of the scene.
void drawLessonWidget(const Panel& panel, const InspectorWidget& widget);

}  // namespace ballrig
