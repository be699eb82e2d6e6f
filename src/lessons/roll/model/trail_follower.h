#pragma once

#include <vector>

#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/model/rolled_route.h"

namespace ballrig {

/// Rolls the balls along one drag, or after a dragged target. A drag changes only near its end, so the stops
/// before the first changed point are kept from call to call.
class TrailFollower {
 public:
  explicit TrailFollower(const RolledRoute& route) : route_(route) {}

  /// Advances `instant` from the pose at the start of the drag to the pose at `instant.timeS`. Returns the
  /// ball's velocity at that time.
  glm::dvec3 follow(const DragInput& drag, RollInstant& instant);

 private:
  struct Stop {
    TimedPoint point;  ///< The dragged position, timed on the scene's clock.
    RollPose pose;
    SlipTally slip;
    glm::dvec3 velocityMPerS{0};
    ContactSamples samples{};     ///< Since the last stop.
    std::size_t sampleCount = 0;  ///< Since the start of the drag.
    double sinceSampleRadii = kSampleSpacingRadii;
    std::vector<glm::dvec2>
        errorsDeg{};  ///< The fraction of the way from the last stop, and the error there.
  };

  [[nodiscard]] Stop next(const Stop& last, const TimedPoint& point, bool chasing) const;
  /// Fills in the samples and the errors of the straight move from `last` to `stop`.
  void sampleMove(const Stop& last, Stop& stop) const;
  /// Copies the stops' samples and errors to `instant`.
  void gather(const DragInput& drag, bool chasing, RollInstant& instant) const;

  const RolledRoute& route_;
  std::vector<Stop> stops_;
};

}  // namespace ballrig
