#pragma once

#include <memory>

#include "editor/session/editor.h"
#include "scene/handle.h"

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

/// The stroke of `parameter`'s trail. Starts a trail if need be: at `start`, or at a track's current value.
Stroke& strokeOf(Editor& editor, const std::string& parameter, const glm::dvec3& start);

}  // namespace ballrig
