#pragma once

#include <glm/vec2.hpp>

#include "scene/camera.h"
#include "scene/image.h"

namespace ballrig {

/// The pixels in which one channel stands well above the other two.
struct Patch {
  double areaPx = 0;
  glm::dvec2 centre{0};
};

Patch patchOf(const Image& image, int channel, const Rect& within);

glm::ivec3 pixelAt(const Image& image, const glm::dvec2& position);

}  // namespace ballrig
