#pragma once

#include "base/files/file_system.h"

namespace ballrig {

/// Where a scene file is, which is where its relative paths start. An empty path is the current folder.
struct SceneFolder {
  const FileSystem& files;
  Path path{};
};

}  // namespace ballrig
