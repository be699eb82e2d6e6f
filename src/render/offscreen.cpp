#include "render/offscreen.h"

#include <algorithm>

#include "base/error.h"

namespace ballrig {

Offscreen::Offscreen(int width, int height, Depth depth) : width_(width), height_(height) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  const auto attach = [&](const GlObject& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
  };
  attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  if (depth == Depth::Buffered) attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error({"error.offscreen", {width, height}});
  }
}

Image Offscreen::read() const {
  Image image = Image::blank(width_, height_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  const auto row = [&](int y) { return image.rgba.data() + image.offsetOf(0, y); };
  for (int y = 0; y < height_ / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height_ - 1 - y));
  for (std::size_t i = Image::kChannels - 1; i < image.rgba.size(); i += Image::kChannels)
    image.rgba[i] = 255;
  return image;
}

}  // namespace ballrig
