#pragma once

#include <functional>
#include <optional>

#include "render/render_target.h"
#include "render/viewing.h"
#include "scene/palette.h"

namespace ballrig {

/// Brings pictures made off the screen into the bound framebuffer. It uses a textured quad, since a blit
/// fails where the driver has made the window multisampled.
class Compositor {
 public:
  /// Fills the viewport with the part of `source` from its corner to `sizePx`.
  void copy(const RenderTarget& source, const glm::ivec2& sizePx) const;

  /// Replaces the `part` of `viewport` with what `paint` draws over `background`, multisampled and with the
  /// depth test on. `paint` may be called once for each of several tiles.
  void drawMultisampled(const PixelBox& viewport, const PixelBox& part, const Rgba& background,
                        const std::function<void()>& paint);

 private:
  struct Buffers {
    explicit Buffers(const glm::ivec2& sizePx);

    RenderTarget resolved;
    GlObject colour = makeRenderbuffer();
    GlObject depth = makeRenderbuffer();
    GlObject multisampled = makeFramebuffer();
  };

  Program copy_{"quad.vert", "copy.frag"};
  GlObject noVertices_ = makeVertexArray();
  std::optional<Buffers> buffers_;
};

}  // namespace ballrig
