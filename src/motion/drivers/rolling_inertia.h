#pragma once

#include <algorithm>

#include "motion/drivers/driver_laws.h"

namespace ballrig {

/// A coasting ball's effective inertia (see Coasting::kPlainInertia) during one step. It changes along a
/// groove that narrows or widens.
struct RollingInertia {
  double atStart = Coasting::kPlainInertia;
  double startS = 0;
  double ratePerS = 0;

  [[nodiscard]] double at(double timeS) const { return atStart + ratePerS * (timeS - startS); }

  /// Extrapolates the rate of change from the previous step, if both steps are in a groove.
  void continueFrom(const RollingInertia& before) {
    if (std::min(atStart, before.atStart) <= Coasting::kPlainInertia || startS - before.startS < 1e-6) return;
    // Clamped, so that the inertia cannot fall near 0 within the longest step.
    ratePerS = std::clamp((atStart - before.atStart) / (startS - before.startS), -2 * atStart, 2 * atStart);
  }
};

}  // namespace ballrig
