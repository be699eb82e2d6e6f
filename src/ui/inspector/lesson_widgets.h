#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// A lesson's listing or chart, in the inspector. The pointer on a row lights that row's part of the scene.
void drawLessonWidget(const Panel& panel, const InspectorWidget& widget);

}  // namespace ballrig
