#pragma once

#include <span>

#include "base/files/file_system.h"

namespace ballrig {

/// A file that may be written. This is the only way to write one, so no output can replace an input.
class OutputFile {
 public:
  /// Throws InputError if `path` is one of `inputs`, under any name.
  OutputFile(FileSystem& files, Path path, std::span<const Path> inputs);

  [[nodiscard]] FileSystem& files() const { return *files_; }
  [[nodiscard]] const Path& path() const { return path_; }

  /// Both replace the file whole, or throw Error and leave it as it was.
  void write(const FileSystem::Writer& writer) const;
  /// For another program, which is given a temporary file to fill.
  void fill(const std::function<void(const Path& temporary)>& filler) const;

 private:
  FileSystem* files_;
  Path path_;
};

/// A new, empty file in the folder of another. It is removed unless it has been renamed.
class TemporaryFile {
 public:
  TemporaryFile(FileSystem& files, const Path& beside);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { files_.remove(path_); }

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  FileSystem& files_;
  Path path_;
};

}  // namespace ballrig
