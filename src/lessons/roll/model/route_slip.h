#pragma once

#include "lessons/roll/model/rolled_route.h"
#include "lessons/roll/model/slip_tally.h"

namespace ballrig {

// Measures the left ball's slip from pose to pose, as marking does, so a jump in its rotation counts too.

/// Along the whole route. Throws Cancelled.
SlipHistory slipAlong(const RolledRoute& route, const Document& document, const Progress& progress);

/// Adds one straight move of a drag, made between the two times.
void addDragSlip(SlipTally& tally, const RolledRoute& route, const RollPose& from, const RollPose& to,
                 const Range& timesS);

}  // namespace ballrig
