#pragma once

#include "base/tasks/task_runner.h"
#include "editor/jobs/autosave_slots.h"
#include "editor/session/class_draft.h"

namespace ballrig {

/// Keeps a copy of an unsaved class on disk, as Autosave does for the scene.
class ClassAutosave {
 public:
  ClassAutosave(Assets& assets, TaskRunner& tasks, const Path& stateFolder);
  ~ClassAutosave() { writing_.wait(); }

  /// Null removes the copy. Throws Error if it cannot be written, but only the first time.
  void update(const ClassDraft* unsaved);
  /// Like update(), but returns only once the class is written.
  void flush(const ClassDraft* unsaved);
  [[nodiscard]] bool busy() const { return static_cast<bool>(writing_); }
  /// Its captions are not checked, since one may have been half typed. Throws InputError.
  ClassDraft recover(std::size_t index);

  AutosaveSlots slots;

 private:
  Assets& assets_;
  TaskRunner& tasks_;
  std::shared_ptr<const Course> written_;
  bool warned_ = false;
  Task<> writing_;
};

}  // namespace ballrig
