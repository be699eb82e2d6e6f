#pragma once

#include <optional>

#include "lessons/roll/model/roll_snapshot.h"

namespace ballrig {

/// How a ball has touched the floor, up to one instant.
struct ContactHistory {
  ContactHistory(const RollTake& take, const RollInstant& instant, Side side);

  /// The baked route, then the drag, and last the instant itself.
  ContactSamples samples;
  /// The present pose, with the present motion or else the last one, so that a paused or parked ball still
  /// shows what it did. Empty until the ball has moved.
  std::optional<ContactSample> latest;
};

}  // namespace ballrig
