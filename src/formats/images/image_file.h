#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "scene/image.h"

namespace ballrig {

/// A PNG or a JPEG, whatever its name. Throws InputError for anything else, and for one past the size limit.
Image decodeImage(std::string_view bytes);

std::string encodePng(const Image& image);

/// "1280x720". Throws InputError unless both sides are within the limit.
glm::ivec2 parsePictureSize(const std::string& text);

/// Of the files that can be decoded.
std::vector<std::string> imageExtensions();

}  // namespace ballrig
