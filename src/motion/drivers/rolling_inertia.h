#pragma once

#include <algorithm>

#include "motion/drivers/driver_laws.h"

namespace ballrig {

/// A coasting ball's inertia, as in Coasting::kPlainInertia, through one step. It changes along a groove that
/// narrows or widens.
struct RollingInertia {
  double atStart = Coasting::kPlainInertia;
  double startS = 0;
  double ratePerS = 0;

  [[nodiscard]] double at(double timeS) const { return atStart + ratePerS * (timeS - startS); }

  /// Goes on changing as it has since the step before, if both are in a groove.
  void continueFrom(const RollingInertia& before) {
    if (std::min(atStart, before.atStart) <= Coasting::kPlainInertia || startS - before.startS < 1e-6) return;
    // No step is long enough for this rate to bring it near 0.
    ratePerS = std::clamp((atStart - before.atStart) / (startS - before.startS), -2 * atStart, 2 * atStart);
  }
};

}  // namespace ballrig
