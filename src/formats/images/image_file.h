#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "scene/image.h"

namespace ballrig {

/// Decodes a PNG or JPEG, detected by signature. Throws InputError for other data or an oversized image.
Image decodeImage(std::string_view bytes);

std::string encodePng(const Image& image);
std::string encodeJpeg(const Image& image);

/// Parses a size such as "1280x720". Throws InputError unless both sides are within the limit.
glm::ivec2 parsePictureSize(const std::string& text);

/// The extensions of the formats that decodeImage() reads.
std::vector<std::string> imageExtensions();

/// Turns and mirrors the pixels decoded from `jpeg` as its EXIF orientation says.
Image upright(Image stored, std::string_view jpeg);

}  // namespace ballrig
