#pragma once

#include <vector>

#include "lessons/roll/model/roll_snapshot.h"

namespace ballrig {

/// The points of one ball that have touched the floor, newest first, as unit vectors in the ball's own frame.
/// Limited to about six revolutions, since more would cover the ball.
std::vector<glm::dvec3> contactTrace(const RollTake& take, const RollInstant& instant, Side side);

}  // namespace ballrig
