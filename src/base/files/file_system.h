#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/files/path.h"

namespace ballrig {

/// `Other` is a pipe or a device.
enum class FileKind { Missing, File, Folder, Other };

struct FileStatus {
  FileKind kind = FileKind::Missing;
  std::uintmax_t bytes = 0;
  std::chrono::file_clock::time_point modified{};
};

struct FolderEntry {
  std::string name;
  bool isFolder;
};

/// Holds a file against other processes, until the last copy is destroyed or this process dies in any way.
using FileLock = std::shared_ptr<void>;

/// Every read, write and listing goes through one of these: the disk, or memory. Safe on any thread. A
/// function that can fail throws std::system_error, unless it says otherwise.
class FileSystem {
 public:
  using Writer = std::function<void(std::ostream&)>;

  virtual ~FileSystem() = default;

  /// Follows links. Never fails.
  [[nodiscard]] virtual FileStatus status(const Path& path) const = 0;
  [[nodiscard]] bool exists(const Path& path) const { return status(path).kind != FileKind::Missing; }
  /// Whether both name one existing file, through a link or in another letter case. Never fails.
  [[nodiscard]] virtual bool sameFile(const Path& a, const Path& b) const = 0;
  /// Taken from the current folder. Never fails.
  [[nodiscard]] virtual Path absolute(const Path& path) const = 0;
  /// Absolute, with every link followed as far as the path exists. Never fails.
  [[nodiscard]] virtual Path resolved(const Path& path) const = 0;
  [[nodiscard]] virtual std::vector<FolderEntry> list(const Path& folder) const = 0;

  /// Throws InputError, naming the file, if it is missing, unreadable or past the size limit.
  [[nodiscard]] std::string read(const Path& path) const;
  /// `parser(bytes)`. An InputError from it names the file too.
  auto parse(const Path& path, const auto& parser) const {
    try {
      return parser(read(path));
    } catch (const InputError& error) {
      throw error.inFile(path.text());
    }
  }

  virtual void makeFolders(const Path& folder) = 0;
  /// A file, or a folder with all that is in it, if it is there. Never fails.
  virtual void remove(const Path& path) = 0;
  /// Creates the file if need be. Null if another holds it, or it cannot be opened.
  [[nodiscard]] virtual FileLock tryLock(const Path& path) = 0;

 private:
  // Only these two write, so that every write is atomic and is checked against its inputs.
  friend class OutputFile;
  friend class TemporaryFile;

  /// May stop early, once it has more than `mostBytes`.
  [[nodiscard]] virtual std::string readBytes(const Path& path, std::size_t mostBytes) const = 0;
  virtual void write(const Path& path, const Writer& writer) = 0;
  virtual void requireWritable(const Path& path) const = 0;
  /// In one step, so that `target` is never half written.
  virtual void moveOver(const Path& source, const Path& target) = 0;
};

}  // namespace ballrig
