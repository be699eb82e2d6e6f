#pragma once

#include "scene/camera.h"

#include "render/gl.h"

// Shared by the passes that cover the viewport with one triangle (`pane.vert`), and trace a ray for each
// pixel.

namespace ballrig {

/// The bound framebuffer's size, and its pixels per window pixel.
struct Surface {
  glm::ivec2 sizePx;
  double density = 1;

  /// A rectangle of the window as OpenGL wants it: left, bottom, width and height.
  [[nodiscard]] glm::ivec4 boxOf(const Rect& rect) const {
    const glm::ivec2 low(glm::round(rect.min * density));
    const glm::ivec2 high(glm::round(rect.max() * density));
    return {low.x, sizePx.y - high.y, high.x - low.x, high.y - low.y};
  }
};

/// Maps clip (x, y, 1) to the world direction of the ray through that point, scaled to 1 m of depth.
inline glm::dmat3 worldRayFromClip(const Projection& projection) {
  const glm::dmat3 axes = projection.camera().worldFromView();
  const glm::dvec2 slope = projection.pane().size / (2 * projection.focalPx());
  return {axes[0] * slope.x, axes[1] * slope.y, axes[2]};
}

inline void drawFullscreenTriangle() {
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace ballrig
