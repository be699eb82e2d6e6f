#pragma once

#include <filesystem>

#include "base/files/path.h"

namespace ballrig {

// Only code in `base` may include this header.

inline std::filesystem::path toNative(const Path& path) {
  return std::u8string(path.text().begin(), path.text().end());
}

inline std::string fromNative(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace ballrig
