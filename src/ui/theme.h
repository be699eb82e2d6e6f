#pragma once

#include "scene/camera.h"

namespace ballrig {

/// Where the fixed parts of the window go.
struct Layout {
  Rect topBar;
  Rect stage;
  Rect timeline;
  Rect inspector;
};

Layout layOutWindow(const glm::dvec2& windowPx, double scale, bool curvesShown);

/// Larger in a large window, so that 4K reads like a projector, and at least the desktop's own if that fits.
double interfaceScale(const glm::dvec2& windowPx, double desktopScale);

/// Styles the current ImGui context.
void applyTheme(double scale);

}  // namespace ballrig
