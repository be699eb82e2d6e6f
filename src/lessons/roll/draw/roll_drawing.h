#pragma once

#include "lessons/roll/model/roll_snapshot.h"

namespace ballrig {

/// A ball as the floor's child.
Node ballNode(std::string name, const glm::dvec3& centreM, const Ellipsoid& body, BallShape shape);

/// The floor, its walls if it has any, and last the pane's ball.
std::vector<Node> rollNodes(const RollTake& take, const RollPose& pose, const FloorPose& floor,
                            FloorShape shape, Side side);

Scene drawRoll(const RollTake& take, const RollInstant& instant, Side side, const View& view,
               const Selection& selection);

}  // namespace ballrig
