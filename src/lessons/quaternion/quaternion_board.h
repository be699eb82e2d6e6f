#pragma once

#include "lessons/quaternion/quaternion_state.h"

namespace ballrig {

/// The bars for w, x, y and z. Dragging one changes the rotation, and rescales the other three.
SliderBoard quaternionBoard(const QuaternionState& state, Side side);

}  // namespace ballrig
