#pragma once

#include <mutex>
#include <vector>

#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/model/rolled_route.h"

namespace ballrig {

/// Rolls the balls along a drag, or after a dragged target. The result depends only on the arguments, but a
/// drag grows only at its end, so the earlier part is cached. Thread-safe.
class TrailFollower {
 public:
  explicit TrailFollower(const RolledRoute& route) : route_(route) {}

  /// Advances `instant` from the pose at the start of the drag to the pose at `instant.timeS`. Returns the
  /// ball's velocity at that time.
  glm::dvec3 follow(const DragInput& drag, RollInstant& instant) const;

 private:
  struct Stop {
    TimedPoint point;  ///< The dragged position, timed on the scene's clock.
    RollPose pose;
    glm::dvec3 velocityMPerS{0};
  };

  [[nodiscard]] Stop next(const Stop& last, const TimedPoint& point, bool chasing) const;

  const RolledRoute& route_;
  mutable std::mutex mutex_;
  mutable std::vector<Stop> stops_;
  mutable bool chased_ = false;
};

}  // namespace ballrig
