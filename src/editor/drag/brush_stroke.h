#pragma once

#include "editor/session/editor.h"
#include "scene/picking.h"

namespace ballrig {

/// One stroke of a Brush, from the press to the release. It is one step of undo.
class BrushStroke {
 public:
  /// With `adding`, a picking stroke extends the selection instead of replacing it.
  BrushStroke(Editor& editor, Handle handle, const Projection& projection, const glm::dvec2& pixel,
              bool adding);

  void move(const glm::dvec2& pixel);
  void release() { editor_.edits.history.endGesture(); }
  void cancel();
  [[nodiscard]] const Handle& handle() const { return handle_; }

 private:
  Editor& editor_;
  Handle handle_;
  Projection projection_;
  glm::dvec2 pixel_;
  Document before_;
  std::set<std::size_t> pickedBefore_;
  BrushWeights
      touches_;  ///< The maximum per part, so that the result does not depend on the pointer's speed.
};

}  // namespace ballrig
