#pragma once

#include "base/files/file_system.h"

namespace ballrig {

/// A scene file's folder, where its relative paths start. An empty path means the working directory.
struct SceneFolder {
  const FileSystem& files;
  Path path{};
};

}  // namespace ballrig
