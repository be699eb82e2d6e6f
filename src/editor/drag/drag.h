#pragma once

#include <memory>

#include "editor/drag/drag_effect.h"
#include "editor/drag/manipulator.h"
#include "scene/picking.h"

namespace ballrig {

/// One drag of a handle, from the press to the release: a Manipulator turns the pointer into values, and a
/// DragEffect uses them.
class Drag {
 public:
  /// Times are in seconds on any steady clock.
  Drag(Editor& editor, const Grab& grab, const Projection& projection, const glm::dvec2& pixel,
       double clockS);

  /// Call for every pointer event, not once a frame, so that a fast stroke keeps its shape.
  void move(const glm::dvec2& pixel, double clockS, bool constrained);
  /// Call once a frame, and before release(). While recording, this advances the playhead in real time.
  void tick(double clockS) { effect_->tick(clockS); }
  void release();
  /// Puts everything back as it was at the press.
  void cancel();

  [[nodiscard]] bool recording() const { return effect_->recording(); }
  [[nodiscard]] const Handle& handle() const { return handle_; }

 private:
  Editor& editor_;
  Handle handle_;
  glm::dvec3 value_;
  std::unique_ptr<Manipulator> manipulator_;
  std::unique_ptr<DragEffect> effect_;
  glm::dvec2 pressPixel_;
  bool moved_ = false;
};

}  // namespace ballrig
