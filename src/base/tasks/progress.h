#pragma once

#include <functional>

namespace ballrig {

/// Long work calls this often, with the share of it that is done. To cancel the work, it throws Cancelled.
using Progress = std::function<void(double share)>;

/// For a part of the work, which takes it from one share to another.
inline Progress partOf(const Progress& whole, double from, double to) {
  return [whole, from, to](double share) { whole(from + share * (to - from)); };
}

}  // namespace ballrig
