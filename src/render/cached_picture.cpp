#include "render/cached_picture.h"

#include "render/tracing.h"

namespace ballrig {

CachedPicture::CachedPicture(const glm::ivec2& sizePx, Offscreen::Depth depth, GLuint target)
    : sizePx_(sizePx), pixels_(sizePx.x, sizePx.y, depth) {
  glBindFramebuffer(GL_FRAMEBUFFER, target);
}

void CachedPicture::copyFrom(const CachedPicture& other) const {
  repaint([&] {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, other.pixels_.framebuffer());
    glBlitFramebuffer(0, 0, sizePx_.x, sizePx_.y, 0, 0, sizePx_.x, sizePx_.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
  });
}

void CachedPicture::show(const glm::ivec2& cornerPx, const glm::ivec4& box) const {
  glDisable(GL_SCISSOR_TEST);
  if (!kBlitsAreQuick) return drawAsTexture(cornerPx, box);
  const GLuint target = boundFramebuffer();
  const glm::ivec2 fromPx(box.x - cornerPx.x, sizePx_.y - (box.y - cornerPx.y));
  glBindFramebuffer(GL_READ_FRAMEBUFFER, pixels_.framebuffer());
  glBlitFramebuffer(fromPx.x, fromPx.y, fromPx.x + box.z, fromPx.y - box.w, box.x, box.y, box.x + box.z,
                    box.y + box.w, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
}

void CachedPicture::drawAsTexture(const glm::ivec2& cornerPx, const glm::ivec4& box) const {
  glViewport(box.x, box.y, box.z, box.w);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  glBindVertexArray(noVertices_.name());
  glBindTexture(GL_TEXTURE_2D, pixels_.texture());
  copy_.use();
  copy_.set("topLeftPx", glm::dvec2(cornerPx.x, cornerPx.y + sizePx_.y));
  drawFullscreenTriangle();
}

}  // namespace ballrig
