#pragma once

#include "lessons/roll/roll_moment.h"

namespace ballrig {

/// A ball as the floor's child.
Node ballNode(std::string name, const Sphere& ball, const glm::dquat& floorFromBall, BallShape shape);

/// The floor, and the pane's ball.
std::vector<Node> rollNodes(const RollPose& pose, Side side, const std::shared_ptr<const Image>& texture);

Scene drawRoll(const RollTake& take, const RollInstant& instant, Side side, const View& view,
               const Selection& selection);

}  // namespace ballrig
