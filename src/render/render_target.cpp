#include "render/render_target.h"

#include <algorithm>

#include "base/error.h"

namespace ballrig {

RenderTarget::RenderTarget(int width, int height, GLint filter) : width_(width), height_(height) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glBindTexture(GL_TEXTURE_2D, colour_.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.name(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error({"error.offscreen", {width, height}});
  }
}

Image RenderTarget::read() const {
  Image image = Image::blank(width_, height_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  const auto row = [&](int y) { return image.rgba.data() + image.offsetOf(0, y); };
  for (int y = 0; y < height_ / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height_ - 1 - y));
  for (std::size_t i = Image::kChannels - 1; i < image.rgba.size(); i += Image::kChannels)
    image.rgba[i] = 255;
  return image;
}

GLuint boundFramebuffer() {
  GLint name = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
  return static_cast<GLuint>(name);
}

void clearTo(const Rgba& colour, GLbitfield otherBuffers) {
  glClearColor(colour.r, colour.g, colour.b, colour.a);
  glClear(GL_COLOR_BUFFER_BIT | otherBuffers);
}

void clearAllTo(const Rgba& colour) {
  glDisable(GL_SCISSOR_TEST);
  clearTo(colour);
  glEnable(GL_SCISSOR_TEST);
}

}  // namespace ballrig
