#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "editor/work/work.h"

namespace ballrig {

/// What the autosave notes of a Work, beside its text.
struct WorkNote {
  std::string name{};
  Origin origin{};
  bool unsaved = true;
};

/// One run's folder in the autosave. It has a file `KIND.json` for each Work, and a bookmark. The run keeps
/// it locked, so a slot that can be locked was left by one that has ended.
class AutosaveSlot {
 public:
  /// Makes a new slot under `stateFolder`. Throws std::system_error.
  static AutosaveSlot create(FileSystem& files, const Path& stateFolder);
  /// The slots that no run holds, newest first. They are then locked, so that no other run offers them too.
  static std::vector<AutosaveSlot> abandoned(FileSystem& files, const Path& stateFolder);

  [[nodiscard]] const Path& folder() const { return folder_; }
  /// For an abandoned slot: its works by kind, and when the last of them was written.
  [[nodiscard]] const std::map<std::string, WorkNote>& notes() const { return notes_; }
  [[nodiscard]] std::chrono::file_clock::time_point written() const { return written_; }

  // Any thread may call these. Each throws Error.
  void write(const std::string& kind, const WorkNote& note, const WorkVersion& version) const;
  [[nodiscard]] KeptText read(const std::string& kind) const;
  void writeBookmark(const std::string& text) const;
  /// Empty if there is none.
  [[nodiscard]] std::string readBookmark() const;

  [[nodiscard]] Path fileOf(const std::string& kind) const { return folder_ / (kind + ".json"); }
  /// A copy that does not hold the lock, for a task that may outlive this one's removal.
  [[nodiscard]] AutosaveSlot unlocked() const { return {*files_, folder_, nullptr}; }
  void remove();

 private:
  AutosaveSlot(FileSystem& files, Path folder, FileLock lock)
      : files_(&files), folder_(std::move(folder)), lock_(std::move(lock)) {}

  FileSystem* files_;
  Path folder_;
  FileLock lock_;
  std::map<std::string, WorkNote> notes_;
  std::chrono::file_clock::time_point written_ = std::chrono::file_clock::time_point::min();
};

}  // namespace ballrig
