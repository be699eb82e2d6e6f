#pragma once

#include <chrono>

#include "lessons/source.h"

namespace ballrig {

/// One process's autosave folder. The process keeps it locked, so a folder that can be locked is an orphan:
/// its process died.
struct AutosaveSlot {
  Path folder;
  FileLock lock;
  Origin origin{};
  std::chrono::file_clock::time_point written{};
};

/// The folders that hold one kind of unsaved work: this process's own, and those that crashes have left.
class AutosaveSlots {
 public:
  /// A slot counts once it has a `mainFile`.
  AutosaveSlots(FileSystem& files, Path folder, std::string mainFile);

  /// False if there is no folder to keep anything in.
  [[nodiscard]] bool usable() const { return !folder_.empty(); }
  /// Made on first use.
  const Path& ownFolder();
  void removeOwn();

  /// Newest first. They stay locked, so that no other instance offers them too.
  [[nodiscard]] const std::vector<AutosaveSlot>& orphans() const { return orphans_; }
  /// Takes over an orphan's folder, so that there is always a copy on disk.
  void adopt(std::size_t index);
  void discard(std::size_t index);
  /// Leaves all the orphans on disk, to be offered at the next start.
  void postpone() { orphans_.clear(); }

 private:
  void remove(AutosaveSlot& slot);

  FileSystem& files_;
  Path folder_;
  std::string mainFile_;
  std::vector<AutosaveSlot> orphans_;
  std::optional<AutosaveSlot> own_;
};

void writeOrigin(FileSystem& files, const Path& folder, const Origin& origin);

}  // namespace ballrig
