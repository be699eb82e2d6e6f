#pragma once

#include <vector>

#include "base/error.h"

namespace ballrig {

class RollTake;

/// What the scene does as it was told to, but probably not as was meant. Each names its scene key.
std::vector<InputError> remarksOn(const RollTake& take);

}  // namespace ballrig
