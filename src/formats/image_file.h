#pragma once

#include <filesystem>
#include <string_view>

#include "scene/image.h"

namespace ballrig {

/// A PNG or a JPEG, whatever its name. Throws InputError for anything else, and for one past the size limit.
Image decodeImage(std::string_view bytes);

void savePng(const Image& image, const std::filesystem::path& path);

}  // namespace ballrig
