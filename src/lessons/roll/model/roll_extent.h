#pragma once

#include "lessons/roll/model/roll_take.h"

namespace ballrig {

/// Bounding spheres of all that moves in a roll scene and of the view's overlays. They are in world
/// coordinates if `inWorld`, or else in the floor's frame.
std::vector<Sphere> extentOf(const RollTake& take, const View& view, bool inWorld);

}  // namespace ballrig
