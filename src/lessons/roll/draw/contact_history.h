#pragma once

#include <optional>

#include "lessons/roll/model/roll_snapshot.h"

namespace ballrig {

/// How a ball has touched the floor, up to one instant.
struct ContactHistory {
  ContactHistory(const RollTake& take, const RollInstant& instant, Side side);

  /// The baked route, then the drag, and last the instant itself.
  ContactSamples samples;
  /// The current pose with the latest non-zero motion, so that a ball at rest still shows how it last moved.
  /// Empty until the ball has moved.
  std::optional<ContactSample> latest;
};

}  // namespace ballrig
