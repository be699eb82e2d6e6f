#pragma once

#include "lessons/roll/model/roll_take.h"

namespace ballrig {

/// Spheres that hold all that moves in a roll scene, and what the view adds: in the world, or else in the
/// floor's frame.
std::vector<Sphere> extentOf(const RollTake& take, const View& view, bool inWorld);

}  // namespace ballrig
