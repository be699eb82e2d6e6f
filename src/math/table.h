#pragma once

#include <vector>

namespace ballrig {

/// Rows of numbers, one after another. Whoever holds it knows how wide a row is.
using Table = std::vector<double>;

}  // namespace ballrig
