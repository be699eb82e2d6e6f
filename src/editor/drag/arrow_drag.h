#pragma once

#include "editor/drag/drag.h"

namespace ballrig {

/// Drags a handle in steps, from the press of an arrow until none is held. A ball rolls a sixteenth of a turn
/// along the floor's X or Y, and a ring turns 15 degrees. Two arrows together step diagonally.
class ArrowDrag {
 public:
  ArrowDrag(Editor& editor, const Handle& handle, const Projection& projection, double clockS);

  /// `held` is the sum of the arrows that are now down, right and up. Call it whenever that changes.
  void hold(const glm::ivec2& held, bool pressed, double clockS);
  /// Call once a frame.
  void tick(double clockS);
  /// Finishes the step under way, and ends the drag.
  void release(double clockS);
  void cancel() { drag_.cancel(); }

  [[nodiscard]] const Handle& handle() const { return drag_.handle(); }

 private:
  void moveTo(const glm::dvec2& steps, double clockS);
  void finishStep(double clockS);

  glm::dvec2 pixel_;
  double yawRad_;
  double stepM_;
  Drag drag_;
  glm::ivec2 held_{0};
  glm::ivec2 done_{0};  ///< The sum of the finished steps.
  glm::ivec2 step_{0};  ///< The step under way.
  double stepFromS_ = 0;
  double repeatFromS_ = 0;
};

}  // namespace ballrig
