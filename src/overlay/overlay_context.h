#pragma once

#include <string>
#include <vector>

#include "base/text.h"
#include "overlay/canvas.h"
#include "overlay/imgui_context.h"

namespace ballrig {

/// A place in the picture that has a tooltip.
struct Hotspot {
  Rect rect;
  std::string help;       ///< A text id.
  std::string command{};  ///< The id of the command that a click there runs, if any.
};

/// The state shared by the overlay's paint functions.
struct OverlayContext {
  Canvas canvas;
  double scale;
  const Fonts& fonts;
  const Language& language;
  bool exported = false;  ///< See Stage.
  std::vector<Hotspot> hotspots{};

  [[nodiscard]] double px(double length) const { return length * scale; }
  [[nodiscard]] glm::dvec2 px(double x, double y) const { return {px(x), px(y)}; }
};

/// The background of text that is drawn over the scene.
constexpr Colour kBacking = faded(palette::kInset, 0.84F);

}  // namespace ballrig
