#pragma once

#include "base/files/file_system.h"

namespace ballrig {

/// A scene file's folder, where its relative paths start. An empty path means the working directory.
struct SceneFolder {
  const FileSystem& files;
  Path path{};

  /// The absolute path that `text` stands for in a file of this folder.
  [[nodiscard]] Path pathOf(std::string text) const;
  /// How a file of this folder names `file`.
  [[nodiscard]] std::string textOf(const Path& file) const;
};

}  // namespace ballrig
