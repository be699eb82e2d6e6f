#pragma once

#include <string>

#include "scene/rings.h"

namespace ballrig {

/// A real gimbal on a stand. Each ring swings on two bearings in the ring outside it, so its axis is one of
/// its diameters. Each is a handle for its angle of the track `angles`.
void addMount(Scene& scene, const Gimbal& gimbal, const std::string& highlighted, const Camera& camera);

/// Near a lock: the rings and the axes that line up, the axis that is lost, and what a turn about it would
/// take.
void addLockMarks(Scene& scene, const Gimbal& gimbal, const Camera& camera);

}  // namespace ballrig
