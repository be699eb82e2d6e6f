#pragma once

#include <glm/mat4x4.hpp>
#include <optional>

#include "render/offscreen.h"
#include "render/tracing.h"
#include "scene/palette.h"

namespace ballrig {

/// Fills a pane with the floor. That is most of the pixels and seldom changes, so it is drawn once and then
/// copied: to the second pane, and to later frames.
class FloorPass {
 public:
  void draw(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromFloor,
            double scale, Theme theme);

 private:
  /// All that the floor's picture depends on.
  struct Look {
    Camera camera;
    glm::dmat3 worldRayFromClip;
    glm::dmat4 worldFromFloor;
    glm::ivec2 sizePx;
    double linePx;
    Theme theme;

    bool operator==(const Look&) const = default;
  };

  void paint(const Look& look);

  Program program_{"pane.vert", "floor.frag"};
  std::optional<Look> painted_;
  std::optional<Offscreen> picture_;
};

}  // namespace ballrig
