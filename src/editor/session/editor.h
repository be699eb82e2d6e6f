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

  /// Replaces the user's own scene, and discards its history.
  void open(const Source& source);
  /// Shows a scene that is not the user's own, such as a step of a class. Theirs is set aside.
  void visit(const Source& source);
  /// Brings the user's own scene back as it was, if it is set aside.
  void endVisit();
  [[nodiscard]] bool visiting() const { return setAside_.has_value(); }
  /// The user's own scene, whether it is on show or set aside.
  [[nodiscard]] Workspace& own() { return setAside_ ? setAside_->workspace : *this; }
  [[nodiscard]] const std::optional<Trail>& ownTrail() const {
    return setAside_ ? setAside_->trail : preview.trail();
  }
  [[nodiscard]] int scenesOpened() const { return scenesOpened_; }

  [[nodiscard]] bool hasUnkeptMotion() const { return preview.trail() || edits.hasPending(); }
  [[nodiscard]] UnkeptMotion unkeptMotion() const {
    return {document(), preview.trail(), edits.pending(), timeS()};
  }
  /// Call before a trail or a pending edit is discarded, so that Undo can bring it back.
  void rememberMotion() { remember(unkeptMotion()); }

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
  struct SetAside {
    Workspace workspace;
    std::shared_ptr<const Take> take;
    std::optional<Trail> trail;
  };

  void show(const Source& source);
  void restore(SetAside scene);
  void remember(UnkeptMotion motion);
  void dropStaleMotion();

  Assets& assets_;
  TaskRunner& tasks_;
  std::optional<SetAside> setAside_;
  std::optional<Document> lastRefreshed_;
  int scenesOpened_ = 0;
};

}  // namespace ballrig
