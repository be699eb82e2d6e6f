#include "scene/stage.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

std::vector<Disc> ballDiscs(const StagedPane& pane) {
  std::vector<Disc> discs;
  for (const Node& node : pane.scene.nodes) {
    const auto* ball = std::get_if<BallShape>(&node.shape);
    if (ball == nullptr || ball->opacity < 0.3F) continue;
    const Sphere bounds = boundsOfBall(pane.scene.worldFromNode(node));
    const auto centre = pane.projection.toPixel(bounds.centre);
    // Perspective makes a ball a little larger than its radius at the depth of its centre.
    if (centre && pane.projection.boundsOf(bounds).size.x > 0)
      discs.push_back({*centre, 1.03 * bounds.radiusM / pane.projection.pixelM(bounds.centre)});
  }
  return discs;
}

Projection StagedPane::insetProjection(double scale) const {
  const Rect& pane = projection.pane();
  const std::vector<Disc> balls = ballDiscs(*this);
  const auto coversBall = [&](const Rect& picture) {
    const Rect frame = picture.grown(scale * glm::dvec2(2, kInsetStripPx));
    return std::ranges::any_of(balls, [&](const Disc& ball) { return ball.overlaps(frame); });
  };
  // A short pane has a title of one line, and the difference readout in its other corner.
  const bool isShort = pane.size.y < 260 * scale;
  const auto placed = [&](bool right, double sidePx) {
    const glm::dvec2 corner(right ? pane.size.x - 14 * scale - sidePx : 14 * scale,
                            scale * (isShort ? (right ? 80 : 62) : 94));
    return Projection(scene.inset->camera, {glm::round(pane.min + corner), glm::dvec2(sidePx)}, sidePx);
  };
  const double wantedPx = std::round(scene.inset->paneFraction * std::min(pane.size.x, pane.size.y));
  for (int shrunkPx = 0; shrunkPx <= wantedPx / 2; shrunkPx += 2) {
    for (const bool right : {false, true}) {
      if (const Projection tried = placed(right, wantedPx - shrunkPx); !coversBall(tried.pane()))
        return tried;
    }
  }
  return placed(false, std::round(wantedPx / 2));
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
