#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>

#include "base/error.h"

namespace ballrig {

/// Throws InputError if the file is missing, unreadable or past the size limit.
std::string readFile(const std::filesystem::path& path);

/// What `parse` makes of a file's bytes. An InputError from either names the file.
auto parseFile(const std::filesystem::path& path, const auto& parse) {
  try {
    return parse(readFile(path));
  } catch (const InputError& error) {
    throw error.inFile(path.string());
  }
}

/// A new, empty file in the folder of another. It is removed unless it has been renamed.
class TemporaryFile {
 public:
  explicit TemporaryFile(const std::filesystem::path& beside);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Replaces `path` with the draft that `fill` is given, or throws and leaves it as it was.
void replaceFile(const std::filesystem::path& path,
                 const std::function<void(const std::filesystem::path&)>& fill);

/// The same, through a stream.
void writeAtomically(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// ".json" for "Scene.JSON".
std::string extensionOf(const std::filesystem::path& path);

}  // namespace ballrig
