#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "scene/image.h"

namespace ballrig {

/// Files that a bake needs, kept so that a moving slider does not decode them again. Safe on any thread.
class Assets {
 public:
  std::shared_ptr<const Image> checker();
  /// Read again only if the file has changed. Throws InputError, naming the file.
  std::shared_ptr<const Image> image(const std::filesystem::path& path);

 private:
  std::mutex mutex_;
  std::shared_ptr<const Image> checker_;
  std::shared_ptr<const Image> latest_;
  std::filesystem::path latestPath_;
  std::filesystem::file_time_type latestWritten_;
};

}  // namespace ballrig
