#pragma once

#include <string_view>

namespace ballrig {

/// The bytes of a file under `shaders/` or `assets/`, named by its path from the project's root.
std::string_view embeddedFile(std::string_view name);

}  // namespace ballrig
