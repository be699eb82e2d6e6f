#include "scene/image.h"

#include <algorithm>

namespace ballrig {

Image Image::blank(int width, int height) {
  Image image{width, height};
  image.rgba.resize(image.offsetOf(0, height));
  return image;
}

Image halved(const Image& image) {
  Image half = Image::blank(std::max(1, image.width / 2), std::max(1, image.height / 2));
  const std::size_t right = image.width > 1 ? Image::kChannels : 0;
  const std::size_t below = image.height > 1 ? image.offsetOf(0, 1) : 0;
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const std::uint8_t* from = &image.rgba[image.offsetOf(2 * x, 2 * y)];
      std::uint8_t* to = &half.rgba[half.offsetOf(x, y)];
      for (std::size_t c = 0; c < Image::kChannels; ++c) {
        to[c] = static_cast<std::uint8_t>(
            (from[c] + from[c + right] + from[c + below] + from[c + below + right] + 2) / 4);
      }
    }
  }
  return half;
}

Image withReducedCopy(Image image) {
  constexpr std::size_t kMostBytes = std::size_t{4096} * 2048 * Image::kChannels;
  for (const Image* now = &image; now->rgba.size() > kMostBytes; now = image.reduced.get())
    image.reduced = std::make_shared<const Image>(halved(*now));
  return image;
}

bool hasTransparency(const Image& image) {
  for (std::size_t i = Image::kChannels - 1; i < image.rgba.size(); i += Image::kChannels) {
    if (image.rgba[i] < 255) return true;
  }
  return false;
}

}  // namespace ballrig
