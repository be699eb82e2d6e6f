#pragma once

#include <optional>

#include "editor/drag/brush_stroke.h"
#include "editor/drag/drag.h"
#include "scene/stage.h"
#include "ui/widgets/input.h"

namespace ballrig {

enum class Cursor { Arrow, Text, Hand };

/// What the pointer does on the stage: it drags a handle, or moves the camera.
/// A gesture belongs to the place of its press, and lasts until its button is released, wherever that is.
class ViewportInput {
 public:
  explicit ViewportInput(Editor& editor) : editor_(editor) {}

  /// `stage` is the picture that the user was looking at; `overPanels` says that a panel or a menu is in the
  /// way.
  void handle(const InputEvent& event, const Stage& stage, bool overPanels);
  /// Once a frame.
  void tick(double clockS);
  /// Cancels a drag, if there is one.
  void cancel();

  [[nodiscard]] bool dragging() const { return drag_ || brushStroke_; }
  [[nodiscard]] bool recording() const { return drag_ && drag_->recording(); }
  [[nodiscard]] bool everDragged() const { return everDragged_; }
  /// The one that is being dragged, or that a press would take.
  [[nodiscard]] std::optional<Handle> activeHandle(const Stage& stage, bool overPanels) const;

 private:
  enum class Gesture { None, Drag, Orbit, Pan };

  [[nodiscard]] const StagedPane* paneAt(const Stage& stage) const;
  [[nodiscard]] std::optional<Grab> grabAt(const Stage& stage) const;
  void press(MouseButton button, const InputEvent& event, const Stage& stage);
  void move(const glm::dvec2& pixel, const InputEvent& event, const Stage& stage);
  void release();
  void addKeyOnPath(const Stage& stage);

  Editor& editor_;
  glm::dvec2 pixel_{-1};
  Gesture gesture_ = Gesture::None;
  MouseButton button_ = MouseButton::Left;
  std::optional<Drag> drag_;
  std::optional<BrushStroke> brushStroke_;
  bool everDragged_ = false;
};

}  // namespace ballrig
