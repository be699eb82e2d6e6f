#pragma once

#include <string_view>

#include "scene/image.h"

namespace ballrig {

/// Turns and mirrors the pixels decoded from `jpeg` as its EXIF orientation says.
Image upright(Image stored, std::string_view jpeg);

}  // namespace ballrig
