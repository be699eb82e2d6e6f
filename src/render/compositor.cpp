#include "render/compositor.h"

namespace ballrig {

namespace {

/// OpenGL 3.3 and WebGL 2 both promise this many.
constexpr GLsizei kSamples = 4;
/// Each multisampled pixel takes 32 bytes, so a large picture is drawn in tiles.
constexpr int kLargestTilePx = 1024;

}  // namespace

Compositor::Buffers::Buffers(const glm::ivec2& sizePx) : resolved(sizePx.x, sizePx.y) {
  glBindFramebuffer(GL_FRAMEBUFFER, multisampled.name());
  const auto attach = [&](const GlObject& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, kSamples, format, sizePx.x, sizePx.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
  };
  attach(colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void Compositor::copy(const RenderTarget& source, const glm::ivec2& sizePx) const {
  glDisable(GL_BLEND);
  glBindVertexArray(noVertices_.name());
  glBindTexture(GL_TEXTURE_2D, source.texture());
  copy_.use();
  drawQuad(copy_, glm::dmat3(1), rectFromQuad({0, 0}, glm::dvec2(sizePx) / glm::dvec2(source.sizePx())));
  glEnable(GL_BLEND);
}

void Compositor::drawMultisampled(const PixelBox& viewport, const PixelBox& part, const Rgba& background,
                                  const std::function<void()>& paint) {
  if (part.size.x <= 0 || part.size.y <= 0) return;
  const GLuint destination = boundFramebuffer();
  const glm::ivec2 hadPx = buffers_ ? buffers_->resolved.sizePx() : glm::ivec2(0);
  const glm::ivec2 tilePx = glm::clamp(viewport.size, hadPx, glm::ivec2(kLargestTilePx));
  const Buffers& buffers = buffers_ && tilePx == hadPx ? *buffers_ : buffers_.emplace(tilePx);
  for (int y = 0; y < part.size.y; y += tilePx.y) {
    for (int x = 0; x < part.size.x; x += tilePx.x) {
      const glm::ivec2 corner = part.corner + glm::ivec2(x, y);
      const glm::ivec2 size = glm::min(tilePx, part.size - glm::ivec2(x, y));
      glBindFramebuffer(GL_FRAMEBUFFER, buffers.multisampled.name());
      PixelBox{viewport.corner - corner, viewport.size}.select();
      glScissor(0, 0, size.x, size.y);
      glDepthMask(GL_TRUE);
      clearTo(background, GL_DEPTH_BUFFER_BIT);
      glDepthMask(GL_FALSE);
      glEnable(GL_DEPTH_TEST);
      glDepthFunc(GL_LEQUAL);
      paint();
      glDisable(GL_DEPTH_TEST);
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, buffers.resolved.framebuffer());
      glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
      glBindFramebuffer(GL_FRAMEBUFFER, destination);
      PixelBox{corner, size}.select();
      copy(buffers.resolved, size);
    }
  }
}

}  // namespace ballrig
