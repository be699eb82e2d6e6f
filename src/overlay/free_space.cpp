#include "overlay/free_space.h"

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

std::optional<Rect> freeRect(Rect wanted, const Rect& room, std::span<const Hotspot> taken,
                             std::span<const Disc> balls, const glm::dvec2& preferred, double stepPx) {
  constexpr int kSteps = 70;
  constexpr int kDirections = 16;
  const auto isFree = [&](const Rect& rect) {
    return std::ranges::none_of(taken,
                                [&](const Hotspot& other) {
                                  return rect.grown({2, 2}).overlaps(other.rect);
                                }) &&
           std::ranges::none_of(balls, [&](const Disc& ball) { return ball.overlaps(rect); });
  };
  const auto inRoom = [&](const glm::dvec2& corner) {
    return glm::min(glm::max(corner, room.min), room.max() - wanted.size);
  };
  wanted.min = inRoom(wanted.min);
  if (isFree(wanted)) return wanted;
  const double preferredRad = std::atan2(preferred.y, preferred.x);
  for (int step = 1; step <= kSteps; ++step) {
    for (int i = 0; i < kDirections; ++i) {
      const int turns = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
      const double angleRad = preferredRad + 2 * kPi * turns / kDirections;
      const Rect tried{
          inRoom(wanted.min + step * stepPx * glm::dvec2(std::cos(angleRad), std::sin(angleRad))),
          wanted.size};
      if (isFree(tried)) return tried;
    }
  }
  return std::nullopt;
}

}  // namespace ballrig
