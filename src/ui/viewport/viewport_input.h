#pragma once

#include <optional>
#include <set>

#include "editor/drag/arrow_drag.h"
#include "editor/drag/brush_stroke.h"
#include "editor/drag/drag.h"
#include "scene/stage.h"
#include "ui/widgets/input.h"

namespace ballrig {

enum class Cursor { Arrow, Text, Hand };

/// Handles the pointer in the viewport: it drags a handle, or moves the camera.
/// A gesture is chosen where the button is pressed, and lasts until the release, wherever that happens.
class ViewportInput {
 public:
  explicit ViewportInput(Editor& editor) : editor_(editor) {}

  /// `stage` is the last frame that the user saw. `overPanels` means that the pointer is over a panel or
  /// menu.
  void handle(const InputEvent& event, const Stage& stage, bool overPanels);
  /// Moves the handle whose control is named `focus` with the arrows. Returns whether the event was for that.
  bool handleArrow(const InputEvent& event, const Stage& stage, const std::string& focus);
  /// Call once a frame.
  void tick(double clockS);
  /// Cancels a drag, if there is one.
  void cancel();

  [[nodiscard]] bool dragging() const { return drag_ || brushStroke_ || arrowDrag_; }
  /// Whether a drag goes on with no input.
  [[nodiscard]] bool moving() const { return (drag_ && drag_->recording()) || arrowDrag_; }
  [[nodiscard]] bool everDragged() const { return everDragged_; }
  /// The handle that is being dragged, or that a press would grab.
  [[nodiscard]] std::optional<Handle> activeHandle(const Stage& stage, bool overPanels) const;

 private:
  enum class Gesture { None, Drag, Orbit, Pan };

  [[nodiscard]] const StagedPane* paneAt(const Stage& stage) const;
  [[nodiscard]] double reachPx(const Stage& stage) const;
  [[nodiscard]] std::optional<Grab> grabAt(const Stage& stage) const;
  void press(MouseButton button, const InputEvent& event, const Stage& stage);
  void move(const glm::dvec2& pixel, const InputEvent& event, const Stage& stage);
  void pinch(const Pinched& fingers, const Stage& stage);
  void moveCamera(Gesture gesture, const glm::dvec2& stepPx, const Stage& stage);
  void release();
  void watchDrag(const Handle& handle, const StagedPane& pane, const Stage& stage);
  void addKeyOnPath(const Stage& stage);

  Editor& editor_;
  glm::dvec2 pixel_{-1};
  Gesture gesture_ = Gesture::None;
  MouseButton button_ = MouseButton::Left;
  std::optional<Drag> drag_;
  std::optional<BrushStroke> brushStroke_;
  std::optional<ArrowDrag> arrowDrag_;
  std::set<KeyCode> arrowsHeld_;
  bool everDragged_ = false;
  bool byFinger_ = false;
};

}  // namespace ballrig
