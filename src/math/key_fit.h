#pragma once

#include <span>
#include <vector>

#include "math/stroke.h"
#include "math/track.h"

namespace ballrig {

struct FitTolerance {
  double distanceM;  ///< FrameBlend the curve and the line, both ways.
  double timeS;      ///< How early or late the curve may pass a point of the line.
};

/// Few keys whose curve follows the line through `points`. Each key is one of the points, at its own time.
std::vector<Keyframe> fitKeys(std::span<const TimedPoint> points, FitTolerance tolerance);

}  // namespace ballrig
