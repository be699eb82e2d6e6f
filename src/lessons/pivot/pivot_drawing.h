#pragma once

#include "lessons/pivot/pivot_take.h"

namespace ballrig {

constexpr Overlay kFirstPlaceOverlay{"first_place", true};
constexpr Overlay kPivotPathOverlay{"way", true};

Scene drawPivot(const PivotTake& take, double timeS, Side side, const View& view);

}  // namespace ballrig
