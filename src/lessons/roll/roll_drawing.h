#pragma once

#include "lessons/roll/roll_moment.h"

namespace ballrig {

constexpr Overlay kRingsOverlay{"rings", true, 'G'};
constexpr Overlay kPathOverlay{"path", true};
constexpr Overlay kTicksOverlay{"ticks", true};
constexpr Overlay kSlipOverlay{"slip", true};
constexpr Overlay kAxesOverlay{"axes"};
constexpr Overlay kTraceOverlay{"trace"};
constexpr Overlay kGhostOverlay{"ghost"};

/// The floor, and the ball as its child.
std::vector<Node> rollNodes(const RollPose& pose, Side side, const std::shared_ptr<const Image>& texture);

Scene drawRoll(const RollTake& take, const RollInstant& instant, Side side, const View& view,
               const Selection& selection);

}  // namespace ballrig
