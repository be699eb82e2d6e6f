#pragma once

#include "render/offscreen.h"

namespace ballrig {

/// A picture that is painted seldom and shown in every frame. Paint it upside down: it then lies in memory as
/// a window does, and a software renderer shows it with a plain copy instead of a shader.
class CachedPicture {
 public:
  /// Leaves the bound framebuffer as it is.
  CachedPicture(const glm::ivec2& sizePx, Offscreen::Depth depth)
      : CachedPicture(sizePx, depth, boundFramebuffer()) {}

  /// Calls `paint` with the picture bound.
  void repaint(const auto& paint) const {
    const GLuint target = boundFramebuffer();
    glBindFramebuffer(GL_FRAMEBUFFER, pixels_.framebuffer());
    paint();
    glBindFramebuffer(GL_FRAMEBUFFER, target);
  }

  /// `other` must be of the same size, and the scissor test off.
  void copyFrom(const CachedPicture& other) const;

  /// Copies it, upright, to the bound framebuffer. `cornerPx` is its left and bottom there, and `box` the
  /// part of that framebuffer to fill, as from Surface::boxOf. The viewport, and the tests and blending, must
  /// be set again afterwards.
  void show(const glm::ivec2& cornerPx, const glm::ivec4& box) const;

 private:
  CachedPicture(const glm::ivec2& sizePx, Offscreen::Depth depth, GLuint target);

  void drawAsTexture(const glm::ivec2& cornerPx, const glm::ivec4& box) const;

  glm::ivec2 sizePx_;
  Offscreen pixels_;
  Program copy_{"pane.vert", "copy.frag"};
  GlObject noVertices_ = makeVertexArray();
};

}  // namespace ballrig
