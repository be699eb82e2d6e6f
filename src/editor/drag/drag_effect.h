#pragma once

#include <memory>

#include "editor/session/editor.h"
#include "scene/handle.h"

namespace ballrig {

/// What a drag does with the values that its grip gives. Times are in seconds on any steady clock.
class DragEffect {
 public:
  virtual ~DragEffect() = default;

  /// `grain` is as for Manipulator.
  virtual void move(const glm::dvec3& value, double clockS, double smoothingRadius) = 0;
  virtual void tick(double /*clockS*/) {}
  /// The drag ends the gesture after this, and cancels it before cancel().
  virtual void release() {}
  virtual void cancel() {}
  /// Whether the playhead runs with the clock.
  [[nodiscard]] virtual bool recording() const { return false; }
};

/// For a key, a slope, a point, a wall or a constant: it edits the Document as it moves.
std::unique_ptr<DragEffect> directEdit(Editor& editor, const Handle& handle, const glm::dvec3& start);

/// For a track's value, a chased target or a thrown ball: it draws a trail, and may make something of that.
std::unique_ptr<DragEffect> trailDrawing(Editor& editor, const Handle& handle, const glm::dvec3& start,
                                         double clockS);

/// The trail's stroke, to draw on. If `parameter` has no trail, one is begun from `start`.
Stroke& strokeOf(Editor& editor, const std::string& parameter, const glm::dvec3& start);

}  // namespace ballrig
