#pragma once

#include <optional>
#include <vector>

#include "base/files/path.h"
#include "editor/session/editor.h"

namespace ballrig {

/// One running program's folder of unsaved work. It is locked for as long as that program lives, so a folder
/// that can be locked was left by one that died.
struct AutosaveSlot {
  Path folder;
  FileLock lock;
  Origin origin{};
  std::chrono::file_clock::time_point written{};
};

/// What a slot holds.
struct RecoveredScene {
  Source source;                   ///< The newest scene that was known to bake, and so is sure to open.
  std::optional<Document> latest;  ///< With the edits that came after, if there were any.
};

/// On any thread. Throws InputError, which says that the file is kept, if it is damaged.
RecoveredScene loadRecoveredScene(const Path& folder, Assets& assets, const Progress& progress = {});

/// Keeps a copy of unsaved work, and finds the copies that a crash has left.
class Autosave {
 public:
  /// With an empty folder, nothing is kept.
  Autosave(FileSystem& files, TaskRunner& tasks, const Path& stateFolder);
  /// The slot must stay locked until a write has ended.
  ~Autosave() { wait(); }

  /// Call it between gestures. It starts a write if there are new unsaved changes, and removes the copy
  /// if there are none. Throws Error, once, if the copy cannot be written.
  void update(const Workspace& work, const Take& lastBaked);
  /// Whether update has more to do, even if nothing changes.
  [[nodiscard]] bool busy() const { return static_cast<bool>(writing_); }
  /// Until the write that is under way has ended.
  void wait() const { writing_.wait(); }
  /// The user has saved the work or given it up, and is leaving.
  void forget();

  /// The newest first. They are held, so that no other copy of the program offers them too.
  [[nodiscard]] const std::vector<AutosaveSlot>& orphans() const { return orphans_; }
  /// Opens one as unsaved work. `work` is what loadRecoveredScene() made of it.
  void recover(std::size_t index, RecoveredScene work, Editor& editor);
  void discard(std::size_t index);
  /// Leaves them all for the next start.
  void postpone() { orphans_.clear(); }

 private:
  const AutosaveSlot& ownSlot();

  FileSystem& files_;
  TaskRunner& tasks_;
  Path folder_;
  std::vector<AutosaveSlot> orphans_;
  std::optional<AutosaveSlot> own_;
  std::optional<std::pair<Document, Document>> written_;  ///< The one that baked, and the latest.
  bool warned_ = false;
  Task<> writing_;
};

}  // namespace ballrig
