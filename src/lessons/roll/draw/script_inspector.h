#pragma once

#include "lessons/roll/model/roll_snapshot.h"

namespace ballrig {

/// The per-frame rule, line by line, with this frame's values. 3ds Max's quaternions turn the other way, so
/// in its convention both products are reversed, and every quaternion is the conjugate of ours.
Listing scriptListing(const RollTake& take, const RollInstant& instant, bool asInMax);

/// Draws the value that the highlighted line of the listing computes.
void addScriptLine(Scene& scene, const RollTake& take, const RollInstant& instant, const View& view);

/// The per-frame rule's worst error at several frame rates.
BarChart frameRateChart(const RollTake& take);

}  // namespace ballrig
