#pragma once

#include <vector>

#include "lessons/roll/model/roll_snapshot.h"

namespace ballrig {

/// The points of one ball that have touched the floor, newest first, as unit vectors in the ball's own frame.
/// It reaches back about six turns: more would only cover the ball.
std::vector<glm::dvec3> contactTrace(const RollTake& take, const RollInstant& instant, Side side);

}  // namespace ballrig
