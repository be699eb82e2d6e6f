#pragma once

#include <memory>

#include "editor/drag/manipulator.h"
#include "editor/session/editor.h"
#include "scene/handle.h"
#include "scene/picking.h"

namespace ballrig {

/// What a drag does with the values from its Manipulator. Times are in seconds on any steady clock.
class DragEffect {
 public:
  virtual ~DragEffect() = default;

  /// For `smoothingRadius`, see Manipulator::smoothingRadius().
  virtual void move(const glm::dvec3& value, double clockS, double smoothingRadius) = 0;
  virtual void tick(double /*clockS*/) {}
  /// Drag ends the undo gesture after release(), and cancels the gesture before cancel().
  virtual void release() {}
  virtual void cancel() {}
  /// Whether the playhead advances in real time during the drag.
  [[nodiscard]] virtual bool recording() const { return false; }
};

/// Edits the Document on every move. For a key, a slope, a point, a table's row or a constant.
std::unique_ptr<DragEffect> directEdit(Editor& editor, const Handle& handle, const glm::dvec3& start);

/// Draws a trail, which may become keys or a pending edit. For a track's value, a chased target or a throw.
std::unique_ptr<DragEffect> trailDrawing(Editor& editor, const Handle& handle, const glm::dvec3& start,
                                         double clockS);

/// Draws a trail of straight moves between the board's spots, so that a wobble does not turn the ball.
std::unique_ptr<DragEffect> straightMoves(Editor& editor, const Handle& handle, const MoveBoard& board);

/// The stroke of `parameter`'s trail. Starts a trail if need be: at `start`, or at a track's current value.
Stroke& strokeOf(Editor& editor, const std::string& parameter, const glm::dvec3& start);

/// One drag of a handle, from the press to the release: a Manipulator turns the pointer into values, and a
/// DragEffect uses them.
class Drag {
 public:
  /// Times are in seconds on any steady clock.
  Drag(Editor& editor, const Grab& grab, const Projection& projection, const glm::dvec2& pixel,
       double clockS);

  /// Call for every pointer event, not once a frame, so that a fast stroke keeps its shape.
  void move(const glm::dvec2& pixel, double clockS, bool constrained);
  /// Moves to the value at the press plus `offset`, with no pointer.
  void moveBy(const glm::dvec3& offset, double clockS) { moveTo(start_ + offset, clockS, 0); }
  /// Call once a frame, and before release(). While recording, this advances the playhead in real time.
  void tick(double clockS) { effect_->tick(clockS); }
  void release();
  /// Puts everything back as it was at the press.
  void cancel();

  [[nodiscard]] bool recording() const { return effect_->recording(); }
  [[nodiscard]] const Handle& handle() const { return handle_; }

 private:
  void moveTo(const glm::dvec3& followed, double clockS, double smoothingRadius);

  Editor& editor_;
  Handle handle_;
  glm::dvec3 start_;
  glm::dvec3 value_;
  std::unique_ptr<Manipulator> manipulator_;
  std::unique_ptr<DragEffect> effect_;
  glm::dvec2 pressPixel_;
  bool moved_ = false;
};

}  // namespace ballrig
