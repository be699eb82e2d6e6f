#pragma once

#include <optional>

#include "scene/camera.h"

namespace ballrig {

/// What is to be fitted into the window.
struct LayoutNeeds {
  glm::dvec2 windowPx;
  double scale;
  double captionPx;  ///< The height of the class's strip; 0 for none.
  bool side;
  bool curves;
  /// The timeline's rows of keys. None for a timeline that only plays and scrubs.
  std::optional<std::size_t> keyRows;
};

/// Where the fixed parts of the window go.
struct Layout {
  Rect topBar;
  Rect caption;
  Rect stage;
  Rect timeline;
  Rect side;
};

Layout layOutWindow(const LayoutNeeds& needs);

/// Larger in a large window, so that 4K reads like a projector, and at least the desktop's own. The user's
/// `preferred` multiplies that, as far as the panels still fit.
double interfaceScale(const glm::dvec2& windowPx, double desktopScale, double preferred, bool presenting);

}  // namespace ballrig
