#include "render/cached_picture.h"

namespace ballrig {

CachedPicture::CachedPicture(const glm::ivec2& sizePx, Offscreen::Depth depth, GLuint target)
    : sizePx_(sizePx), pixels_(sizePx.x, sizePx.y, depth) {
  glBindFramebuffer(GL_FRAMEBUFFER, target);
}

void CachedPicture::show(const glm::ivec2& cornerPx) const {
  const GLuint target = boundFramebuffer();
  const glm::ivec2 farPx = cornerPx + sizePx_;
  glDisable(GL_SCISSOR_TEST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, pixels_.framebuffer());
  glBlitFramebuffer(0, sizePx_.y, sizePx_.x, 0, cornerPx.x, cornerPx.y, farPx.x, farPx.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
}

}  // namespace ballrig
