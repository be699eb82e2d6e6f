#include "overlay/free_space.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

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
