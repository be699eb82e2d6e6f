#pragma once

#include "render/gl_objects.h"
#include "scene/palette.h"

namespace ballrig {

/// A framebuffer with a colour texture. The constructor leaves it bound.
class RenderTarget {
 public:
  /// Throws Error if the driver cannot make one so large.
  RenderTarget(int width, int height, GLint filter = GL_NEAREST);

  [[nodiscard]] glm::ivec2 sizePx() const { return {width_, height_}; }
  [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }
  [[nodiscard]] GLuint texture() const { return colour_.name(); }
  /// Reads the pixels, with alpha set to opaque whatever blending left there.
  [[nodiscard]] Image read() const;

 private:
  int width_;
  int height_;
  GlObject colour_ = makeTextureName();
  GlObject framebuffer_ = makeFramebuffer();
};

GLuint boundFramebuffer();

/// Clears the colour in the scissor box, and any `otherBuffers`.
void clearTo(const Rgba& colour, GLbitfield otherBuffers = 0);
/// Clears the colour everywhere, and leaves the scissor test on.
void clearAllTo(const Rgba& colour);

}  // namespace ballrig
