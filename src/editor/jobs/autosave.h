#pragma once

#include <optional>
#include <vector>

#include "base/files/path.h"
#include "editor/jobs/autosave_slots.h"
#include "editor/session/editor.h"

namespace ballrig {

/// The contents of an AutosaveSlot.
struct RecoveredScene {
  Source source;                   ///< The newest scene that was known to bake, and so is sure to open.
  std::optional<Document> latest;  ///< The scene with any later edits, which may not bake.
};

/// Callable on any thread. If the autosave is damaged, throws an InputError that says the file is kept.
RecoveredScene loadRecoveredScene(const Path& folder, Assets& assets, const Progress& progress = {});

/// Keeps a copy of the unsaved scene on disk, and finds the copies that crashes have left.
class Autosave {
 public:
  /// If `stateFolder` is empty, nothing is saved.
  Autosave(FileSystem& files, TaskRunner& tasks, const Path& stateFolder);
  /// Waits, because the slot must stay locked until a write has ended.
  ~Autosave() { writing_.wait(); }

  /// Call between gestures. Starts a write if there are new unsaved changes, and removes the copy if nothing
  /// is unsaved. Throws Error if the copy cannot be written, but only the first time.
  void update(const Workspace& work, const Take& lastBaked);
  /// Whether update() still has a write to collect, even if the scene does not change.
  [[nodiscard]] bool busy() const { return static_cast<bool>(writing_); }
  /// Like update(), but returns only once the scene is written.
  void flush(const Workspace& work, const Take& lastBaked);
  /// Deletes this process's autosave, once the user has saved or discarded the changes.
  void forget();

  /// Opens orphan `index` as an unsaved scene. `work` is the result of loadRecoveredScene() for it.
  void recover(std::size_t index, RecoveredScene work, Editor& editor);

  AutosaveSlots slots;

 private:
  FileSystem& files_;
  TaskRunner& tasks_;
  std::optional<std::pair<Document, Document>> written_;  ///< The last baked Document, and the latest.
  bool warned_ = false;
  Task<> writing_;
};

}  // namespace ballrig
