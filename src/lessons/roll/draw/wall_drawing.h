#pragma once

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// A handle at each end of each wall, and one in its middle.
void addWallHandles(const RollCanvas& canvas);

/// Draws the bounce nearest in time, with its velocities resolved in the wall's frame.
void addBounce(const RollCanvas& canvas);

/// The bounce nearest to `timeS`, as three matrices and their product. Empty if the ball never bounces.
std::vector<MatrixTerm> bounceFormula(const RollTake& take, double timeS);

}  // namespace ballrig
