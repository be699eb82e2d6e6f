#include "scene/stage.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

Projection StagedPane::insetProjection(double scale) const {
  const Rect& pane = projection.pane();
  const double sidePx = std::round(scene.inset->paneFraction * std::min(pane.size.x, pane.size.y));
  const Rect left{glm::round(pane.min + scale * glm::dvec2(14, 94)), glm::dvec2(sidePx)};
  const Rect right{{std::round(pane.max().x - 14 * scale) - sidePx, left.min.y}, left.size};
  const auto coversBall = [&](const Rect& picture) {
    return std::ranges::any_of(scene.nodes, [&](const Node& node) {
      return std::holds_alternative<BallShape>(node.shape) &&
             projection.boundsOf(boundsOfBall(scene.worldFromNode(node)))
                 .overlaps(picture.grown({-8 * scale, 14 * scale}));
    });
  };
  return {scene.inset->camera, coversBall(left) && !coversBall(right) ? right : left, sidePx};
}

void removeEditorOnly(Stage& stage) {
  stage.exported = true;
  const auto isEditorOnly = [](const auto& part) { return part.editorOnly; };
  for (StagedPane& pane : stage.panes) {
    std::erase_if(pane.scene.lines, isEditorOnly);
    std::erase_if(pane.scene.labels, isEditorOnly);
    std::erase_if(pane.scene.notes, isEditorOnly);
  }
}

}  // namespace ballrig
