#include "support/pixels.h"

#include <algorithm>

namespace ballrig {

glm::ivec3 pixelAt(const Image& image, const glm::dvec2& position) {
  const std::size_t offset = image.offsetOf(static_cast<int>(position.x), static_cast<int>(position.y));
  return {image.rgba.at(offset), image.rgba.at(offset + 1), image.rgba.at(offset + 2)};
}

Patch patchOf(const Image& image, int channel, const Rect& within) {
  Patch patch;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const glm::dvec2 position(x + 0.5, y + 0.5);
      const glm::ivec3 colour = pixelAt(image, position);
      if (!within.contains(position) ||
          colour[channel] < 1.8 * std::max({colour[(channel + 1) % 3], colour[(channel + 2) % 3], 40}))
        continue;
      patch.centre += position;
      ++patch.areaPx;
    }
  }
  patch.centre /= std::max(patch.areaPx, 1.0);
  return patch;
}

}  // namespace ballrig
