#pragma once

#include <vector>

#include "lessons/roll/roll_moment.h"

namespace ballrig {

// See-through balls to compare a pane's ball with, and the turn between them.

/// Two places that are closer than this many radii are one spot.
constexpr double kSameSpotRadii = 0.03;

/// Whichever the view and the scene ask for: the true pose, the first pose, the second route, and the turn
/// that a closed path leaves.
void addGhosts(Scene& scene, const RollTake& take, const RollInstant& instant, Side side, const View& view,
               const Selection& selection);

/// Where ghosts that the view sets aside end up.
std::vector<Sphere> ghostsAside(const RollTake& take, const View& view);

}  // namespace ballrig
