#pragma once

#include "lessons/quaternion/quaternion_state.h"

namespace ballrig {

constexpr Sphere kQuaternionObject{{0, 0, 2}, 1};

Scene drawQuaternion(const QuaternionState& state, Side side, const View& view);

}  // namespace ballrig
