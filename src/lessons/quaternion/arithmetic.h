#pragma once

#include "lessons/quaternion/quaternion_state.h"

namespace ballrig {

/// For example, "(0.71, 0.71, 0, 0)".
Numeral quaternionText(const glm::dquat& q);

/// Both products of the two turns, term by term.
Listing productListing(const QuaternionState& state);

}  // namespace ballrig
