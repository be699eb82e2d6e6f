#pragma once

#include <string>

#include "scene/rings.h"

namespace ballrig {

/// Draws a mechanical gimbal on a stand. Each ring swings on two bearings in the ring outside it, so its axis
/// is a diameter. Each ring is a drag handle for one component of the track `angles`.
void addMount(Scene& scene, const Gimbal& gimbal, const std::string& highlighted, const Camera& camera);

/// Near gimbal lock, marks the rings and axes that line up and the lost axis, and shows the ring rates needed
/// to rotate about the lost axis.
void addLockMarks(Scene& scene, const Gimbal& gimbal, const Camera& camera);

}  // namespace ballrig
