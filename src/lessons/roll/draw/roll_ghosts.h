#pragma once

#include <vector>

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// Nearer than this, two places count as one.
constexpr double kSameSpotRadii = 0.02;

/// Poses to compare the ball with: the true one, the first one, and the second route's; and the turn that is
/// left after a closed path.
void addGhosts(const RollCanvas& canvas, const Selection& selection);

/// Where the view's ghosts stand, for the camera to take in.
std::vector<Sphere> ghostsAside(const RollTake& take, const View& view);

}  // namespace ballrig
