#pragma once

#include <vector>

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// Two positions closer than this many ball radii count as the same.
constexpr double kSameSpotRadii = 0.02;

/// Draws translucent balls to compare with: the true pose, the first pose and the second route's pose. Also
/// draws the net rotation after a closed path.
void addGhosts(const RollCanvas& canvas, const Selection& selection);

/// The bounds of the view's ghosts, for framing the camera.
std::vector<Sphere> ghostBounds(const RollTake& take, const View& view);

}  // namespace ballrig
