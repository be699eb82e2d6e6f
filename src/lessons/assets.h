#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/error.h"
#include "document/document.h"
#include "scene/image.h"

namespace ballrig {

/// Files that a bake needs, kept so that a moving slider does not decode them again. Safe on any thread.
class Assets {
 public:
  /// The file `assets/NAME.png`.
  std::shared_ptr<const Image> builtIn(const std::string& name);
  /// Read again only if the file has changed. Throws InputError, naming the file.
  std::shared_ptr<const Image> image(const std::filesystem::path& path);

  /// An image parameter's file. If it has none, or that cannot be read, which adds a warning: a built-in one.
  std::shared_ptr<const Image> imageOr(const std::string& builtInName, const Document& document,
                                       const std::string& key, std::vector<InputError>& warnings);

 private:
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Image>> builtIn_;
  std::shared_ptr<const Image> latest_;
  std::filesystem::path latestPath_;
  std::filesystem::file_time_type latestWritten_;
};

}  // namespace ballrig
