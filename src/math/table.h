#pragma once

#include <vector>

namespace ballrig {

/// Numbers in row-major order. The owner knows the row width.
using Table = std::vector<double>;

}  // namespace ballrig
