#pragma once

#include "lessons/roll/draw/roll_canvas.h"

namespace ballrig {

/// A handle at each end of each wall, and one in its middle.
void addWallHandles(const RollCanvas& canvas);

/// The bounce that is nearest in time, taken apart in the wall's frame.
void addBounce(const RollCanvas& canvas);

/// The same as three matrices and their product. None if the ball never bounces.
std::vector<MatrixTerm> bounceFormula(const RollTake& take, double timeS);

}  // namespace ballrig
