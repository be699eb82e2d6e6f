#include "render/cached_picture.h"

#include "render/tracing.h"

namespace ballrig {

CachedPicture::CachedPicture(const glm::ivec2& sizePx, Offscreen::Depth depth, GLuint target)
    : sizePx_(sizePx), pixels_(sizePx.x, sizePx.y, depth) {
  glBindFramebuffer(GL_FRAMEBUFFER, target);
}

void CachedPicture::show(const glm::ivec2& cornerPx) const {
  glDisable(GL_SCISSOR_TEST);
  if (!kBlitsAreQuick) return drawAsTexture(cornerPx);
  const GLuint target = boundFramebuffer();
  const glm::ivec2 farPx = cornerPx + sizePx_;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, pixels_.framebuffer());
  glBlitFramebuffer(0, sizePx_.y, sizePx_.x, 0, cornerPx.x, cornerPx.y, farPx.x, farPx.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
}

void CachedPicture::drawAsTexture(const glm::ivec2& cornerPx) const {
  glViewport(cornerPx.x, cornerPx.y, sizePx_.x, sizePx_.y);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  glBindVertexArray(noVertices_.name());
  glBindTexture(GL_TEXTURE_2D, pixels_.texture());
  copy_.use();
  copy_.set("topLeftPx", glm::dvec2(cornerPx.x, cornerPx.y + sizePx_.y));
  drawFullscreenTriangle();
}

}  // namespace ballrig
