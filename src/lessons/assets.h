#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/files/disk_files.h"
#include "document/document.h"
#include "scene/image.h"

namespace ballrig {

/// Files that a bake needs, kept so that a moving slider does not decode them again. Safe on any thread.
class Assets {
 public:
  explicit Assets(FileSystem& files = diskFiles()) : files_(files) {}

  [[nodiscard]] FileSystem& files() const { return files_; }

  /// The file `assets/NAME.png`.
  std::shared_ptr<const Image> builtIn(const std::string& name);
  /// Read again only if the file has changed. Throws InputError, naming the file.
  std::shared_ptr<const Image> image(const Path& path);

  /// An image parameter's file. If it has none, or that cannot be read, which adds a warning: a built-in one.
  std::shared_ptr<const Image> imageOr(const std::string& builtInName, const Document& document, FileKey key,
                                       std::vector<InputError>& warnings);

  /// What `make` makes of some files, or of none. It is made again only for another name, or if one of the
  /// files has changed. A name stands for one type.
  template <typename Made>
  std::shared_ptr<const Made> made(const std::string& name, const std::vector<Path>& files,
                                   const std::function<Made()>& make) {
    return std::static_pointer_cast<const Made>(
        cached(name, files, [&] { return std::make_shared<const Made>(make()); }));
  }

 private:
  std::shared_ptr<const void> cached(std::string name, const std::vector<Path>& files,
                                     const std::function<std::shared_ptr<const void>()>& make);

  FileSystem& files_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Image>> builtIn_;
  std::list<std::pair<std::string, std::shared_ptr<const void>>> latest_;  ///< The newest first.
};

}  // namespace ballrig
