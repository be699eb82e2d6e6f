#pragma once

#include <span>
#include <vector>

#include "math/stroke.h"
#include "math/track.h"

namespace ballrig {

struct FitTolerance {
  double distanceM;  ///< The greatest distance from the curve to the polyline, and the reverse.
  double timeS;      ///< How early or late the curve may pass a point of the polyline.
};

/// Fits few keys to the polyline through `points`. Each key is one of the points, at that point's time.
std::vector<Keyframe> fitKeys(std::span<const TimedPoint> points, FitTolerance tolerance);

}  // namespace ballrig
