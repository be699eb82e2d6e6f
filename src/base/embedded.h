#pragma once

#include <string_view>
#include <vector>

namespace ballrig {

/// The bytes of a file under `shaders/` or `assets/`, named by its path from the project's root.
std::string_view embeddedFile(std::string_view name);
std::vector<std::string_view> embeddedNames();

}  // namespace ballrig
