#pragma once

#include <span>

#include "base/files/file_system.h"

namespace ballrig {

/// A path that is safe to write. Every write goes through this class, so no output can replace an input.
class OutputFile {
 public:
  /// Throws InputError if `path` is one of `inputs`, under any name.
  OutputFile(FileSystem& files, Path path, std::span<const Path> inputs);

  [[nodiscard]] FileSystem& files() const { return *files_; }
  [[nodiscard]] const Path& path() const { return path_; }

  /// Replaces the file atomically, or throws Error and leaves it unchanged.
  void write(const FileSystem::Writer& writer) const;
  /// Like write(), for an external program: `filler` is given a temporary file to fill.
  void fill(const std::function<void(const Path& temporary)>& filler) const;

 private:
  FileSystem* files_;
  Path path_;
};

/// Whether it is named as a TemporaryFile or its lock.
bool isTemporaryFile(const Path& path);

/// A new, empty file in the same folder as `beside`. The destructor removes it, unless it has been renamed.
/// If the process is killed first, the next TemporaryFile in that folder does.
class TemporaryFile {
 public:
  TemporaryFile(FileSystem& files, const Path& beside);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  FileSystem& files_;
  Path path_;
  /// On a second file, since Windows and network drives let nobody write to a file that is locked.
  FileLock lock_;
};

}  // namespace ballrig
