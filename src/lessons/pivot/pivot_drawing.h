#pragma once

#include "lessons/pivot/pivot_take.h"

namespace ballrig {

constexpr Overlay kFirstPlaceOverlay{"first_place", true};
constexpr Overlay kWayOverlay{"way", true};

Scene drawPivot(const PivotTake& take, double timeS, Side side, const View& view);

}  // namespace ballrig
