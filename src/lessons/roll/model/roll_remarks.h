#pragma once

#include <vector>

#include "base/error.h"

namespace ballrig {

class RollTake;

/// Warnings about settings that are valid but probably unintended. Each names its scene key.
std::vector<InputError> remarksOn(const RollTake& take);

}  // namespace ballrig
