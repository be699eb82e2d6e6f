#pragma once

#include <chrono>
#include <optional>

#include "editor/session/camera_motion.h"
#include "editor/session/preview.h"
#include "editor/session/workspace.h"
#include "lessons/lesson.h"

namespace ballrig {

/// Keeps the parts of the open scene in sync: an edit starts a bake, and the bake and the playhead update the
/// preview. Gestures and commands are free functions in `editor/` that take an Editor.
class Editor : public Workspace {
 public:
  Editor(const Source& source, Assets& assets, TaskRunner& tasks);

  TakeCache bake;
  Preview preview{bake, playback};
  CameraMotion cameraMotion;

  /// Replaces the open scene, and discards its history.
  void open(const Source& source);
  /// Restores a scene that was set aside, with its last good Take.
  void restore(Workspace workspace, std::shared_ptr<const Take> take, std::optional<Trail> trail);
  [[nodiscard]] int scenesOpened() const { return scenesOpened_; }

  /// Moves the playhead, which ends a trail.
  void seek(double timeS);
  /// Brings the Take and the Snapshot up to date. A bake that takes less than `patience` shows at once; a
  /// longer one shows when it is done.
  void refresh(std::chrono::milliseconds patience);

  // Shorthands for what nearly every panel reads.
  [[nodiscard]] const Document& document() const { return edits.document(); }
  [[nodiscard]] const Lesson& lesson() const;
  [[nodiscard]] const Take& take() const { return *bake.take(); }
  [[nodiscard]] const Snapshot& snapshot() const { return *preview.snapshot(); }
  [[nodiscard]] double timeS() const { return playback.timeS(); }
  [[nodiscard]] Camera camera() const { return view.camera.value_or(Camera()); }

  [[nodiscard]] Assets& assets() const { return assets_; }
  [[nodiscard]] TaskRunner& tasks() const { return tasks_; }

 private:
  Assets& assets_;
  TaskRunner& tasks_;
  std::optional<Document> selectionCheckedIn_;
  int scenesOpened_ = 0;
};

}  // namespace ballrig
