#pragma once

#include "render/gl_objects.h"

namespace ballrig {

/// A framebuffer with a colour texture and a depth buffer. The constructor leaves it bound.
class RenderTarget {
 public:
  /// Throws Error if the driver cannot make one so large.
  RenderTarget(int width, int height);

  [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }
  [[nodiscard]] GLuint texture() const { return colour_.name(); }
  /// Reads the pixels, with alpha set to opaque whatever blending left there.
  [[nodiscard]] Image read() const;

 private:
  int width_;
  int height_;
  GlObject colour_ = makeTextureName();
  GlObject depth_ = makeRenderbuffer();
  GlObject framebuffer_ = makeFramebuffer();
};

}  // namespace ballrig
