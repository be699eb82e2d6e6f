#pragma once

#include <glm/mat4x4.hpp>

#include "render/gl_objects.h"
#include "scene/camera.h"

// How the passes tell a shader where the viewer is. View space is right, up and forward from the eye.

namespace ballrig {

/// Pixels of a framebuffer, counted from its left and its bottom.
struct PixelBox {
  glm::ivec2 corner{0};
  glm::ivec2 size{0};

  /// Makes it the viewport and the scissor box.
  void select() const;
};

/// The bound framebuffer's size, and its pixels per window pixel.
struct Surface {
  glm::ivec2 sizePx;
  double density = 1;

  [[nodiscard]] PixelBox boxOf(const Rect& rect) const;
};

/// Maps clip (x, y, 1) to the ray through that point in view space, scaled to 1 m of depth.
glm::dmat3 rayFromClip(const Projection& projection);

/// Sets `viewFromLocal`, `origin`, `focal` and `nearM`.
void setPlacement(const Program& program, const Projection& projection, const glm::dmat4& worldFromLocal);

/// Sets the light of `solid.glsl`.
void setLight(const Program& program, const Camera& camera);

/// Maps the square from -1 to 1, as (x, y, 1), onto a rectangle.
glm::dmat3 rectFromQuad(const glm::dvec2& low, const glm::dvec2& high);

/// Draws with `quad.vert`, whose comments explain the matrices. Some vertex array must be bound.
void drawQuad(const Program& program, const glm::dmat3& clipFromQuad, const glm::dmat3& mappedFromQuad);

}  // namespace ballrig
