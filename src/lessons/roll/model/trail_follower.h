#pragma once

#include <mutex>
#include <vector>

#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/model/rolled_route.h"

namespace ballrig {

/// Takes the balls along a drag, or after a dragged target. The answer depends on the question alone; but a
/// drag grows at its tip, so the work on the rest of it is remembered. Safe on any thread.
class TrailFollower {
 public:
  explicit TrailFollower(const RolledRoute& route) : route_(route) {}

  /// `instant` comes with the pose at the start of the carry, and leaves with that at its own time.
  /// Returns the ball's velocity there.
  glm::dvec3 follow(const DragInput& drag, RollInstant& instant) const;

 private:
  struct Stop {
    TimedPoint point;  ///< Of the hand, in the scene's time.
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
