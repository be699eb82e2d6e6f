#pragma once

#include "editor/session/guided_class.h"
#include "ui/activities/activity.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The height of the scene's tallest caption, so that the panes do not move between steps.
double captionHeightPx(const Widgets& widgets, GuidedClass& guide, double widthPx);

/// Draws the guided class's strip: the scene's title, the step markers, navigation buttons and the caption.
void drawCaption(const Panel& panel, GuidedClass& guide, const Rect& rect);

/// The same two for presentation mode, where the strip has only the words.
double slimCaptionHeightPx(const Widgets& widgets, GuidedClass& guide, const glm::dvec2& windowPx);
void drawSlimCaption(Widgets& widgets, GuidedClass& guide, const Rect& rect, const glm::dvec2& windowPx);

/// The only controls of presentation mode: Play, a slim scrubber, the pane switch and the class's steps.
void drawPresenterBar(const Panel& panel, const ActivityLook& look, const Rect& bar);

}  // namespace ballrig
