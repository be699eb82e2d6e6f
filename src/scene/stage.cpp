#include "scene/stage.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

Projection StagedPane::insetProjection(double scale) const {
  const Rect& pane = projection.pane();
  const double sidePx = std::round(0.29 * std::min(pane.size.x, pane.size.y));
  const Rect rect{glm::round(pane.min + scale * glm::dvec2(14, 94)), glm::dvec2(sidePx)};
  return {scene.inset->camera, rect, sidePx};
}

void removeEditorMarks(Stage& stage) {
  stage.exported = true;
  const auto isEditorMark = [](const auto& part) { return part.editorMark; };
  for (StagedPane& pane : stage.panes) {
    std::erase_if(pane.scene.lines, isEditorMark);
    std::erase_if(pane.scene.labels, isEditorMark);
    std::erase_if(pane.scene.notes, isEditorMark);
  }
}

}  // namespace ballrig
