#pragma once

#include <algorithm>
#include <cmath>

namespace ballrig {

template <typename State>
struct RungeKuttaStep {
  State value;
  State error;  ///< A conservative estimate.
};

/// One fifth-order Dormand-Prince step. `rate(time, state)` is the derivative; a State must add and scale.
/// Callers write the stepping loop, since each detects its own events between steps.
template <typename State>
RungeKuttaStep<State> rungeKuttaStep(const auto& rate, double t, const State& y, double h) {
  const State k1 = rate(t, y) * h;
  const State k2 = rate(t + h / 5, y + k1 * 0.2) * h;
  const State k3 = rate(t + 0.3 * h, y + (k1 * (3.0 / 40) + k2 * (9.0 / 40))) * h;
  const State k4 = rate(t + 0.8 * h, y + (k1 * (44.0 / 45) + k2 * (-56.0 / 15) + k3 * (32.0 / 9))) * h;
  const State k5 = rate(t + h * 8 / 9, y + (k1 * (19372.0 / 6561) + k2 * (-25360.0 / 2187) +
                                            k3 * (64448.0 / 6561) + k4 * (-212.0 / 729))) *
                   h;
  const State k6 = rate(t + h, y + (k1 * (9017.0 / 3168) + k2 * (-355.0 / 33) + k3 * (46732.0 / 5247) +
                                    k4 * (49.0 / 176) + k5 * (-5103.0 / 18656))) *
                   h;
  const State value = y + (k1 * (35.0 / 384) + k3 * (500.0 / 1113) + k4 * (125.0 / 192) +
                           k5 * (-2187.0 / 6784) + k6 * (11.0 / 84));
  const State k7 = rate(t + h, value) * h;
  return {value, k1 * (71.0 / 57600) + k3 * (-71.0 / 16695) + k4 * (71.0 / 1920) + k5 * (-17253.0 / 339200) +
                     k6 * (22.0 / 525) + k7 * (-1.0 / 40)};
}

/// The factor for the next step size. `errorRatio` is the last step's error over the tolerance.
inline double stepFactor(double errorRatio) {
  return std::isnan(errorRatio) ? 0.2 : std::clamp(0.85 * std::pow(errorRatio, -0.2), 0.2, 5.0);
}

}  // namespace ballrig
