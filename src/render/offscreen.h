#pragma once

#include "render/gl_objects.h"

namespace ballrig {

/// A framebuffer in memory, bound from its creation on.
class Offscreen {
 public:
  enum class Depth { None, Buffered };

  /// Throws Error if the driver cannot make one so large.
  Offscreen(int width, int height, Depth depth = Depth::Buffered);

  [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }
  /// Opaque, whatever blending has left in the alpha channel.
  [[nodiscard]] Image read() const;

 private:
  int width_;
  int height_;
  GlObject colour_ = makeRenderbuffer();
  GlObject depth_ = makeRenderbuffer();
  GlObject framebuffer_ = makeFramebuffer();
};

}  // namespace ballrig
