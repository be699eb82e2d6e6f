#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace ballrig {

/// 8-bit sRGB with alpha, top row first.
struct Image {
  static constexpr int kChannels = 4;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba{};
  /// If set, a smaller copy to draw in place of an image that would take too long to upload.
  std::shared_ptr<const Image> reduced{};

  static Image blank(int width, int height);
  [[nodiscard]] std::size_t offsetOf(int x, int y) const {
    return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x)) *
           kChannels;
  }
};

/// Half as wide and half as high, rounded down, but at least one pixel: the next mip level.
Image halved(const Image& image);

/// The image with `reduced` set if it is large.
Image withReducedCopy(Image image);

bool hasTransparency(const Image& image);

}  // namespace ballrig
