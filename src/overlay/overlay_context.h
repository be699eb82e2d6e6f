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
  std::string help;  ///< A text id.
};

/// What the parts of the overlay paint with.
struct OverlayContext {
  Canvas canvas;
  double scale;
  const Fonts& fonts;
  const Language& language;
  std::vector<Hotspot> hotspots{};

  [[nodiscard]] double px(double length) const { return length * scale; }
  [[nodiscard]] glm::dvec2 px(double x, double y) const { return {px(x), px(y)}; }
};

/// Behind words that stand over the scene.
constexpr Colour kBacking = faded(palette::kWell, 0.84F);

}  // namespace ballrig
