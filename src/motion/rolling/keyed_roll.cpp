#include "motion/rolling/keyed_roll.h"

#include <algorithm>

#include "base/error.h"

namespace ballrig {

RollState stepRoll(const BallPath& path, const RollState& state, double untilS) {
  const auto next =
      stepRoll(path.positionM.spanAt(state.timeS), path.radiusM.spanAt(state.timeS), state, untilS);
  if (!next) throw InputError({"error.roll_sudden", {state.timeS}});
  return *next;
}

RollState advanceRoll(const BallPath& path, RollState state, double untilS) {
  while (state.timeS < untilS) state = stepRoll(path, state, untilS);
  return state;
}

double estimateRollSteps(const BallPath& path, double endS) {
  constexpr int kSamples = 8;
  double steps = 0;
  for (double fromS = 0; fromS < endS;) {
    const Span position = path.positionM.spanAt(fromS);
    const Span radius = path.radiusM.spanAt(fromS);
    const double toS = std::min({endS, position.endS, radius.endS});
    double turnRad = 0;
    if (!position.curve.isStraight()) {
      const double sampleS = (toS - fromS) / kSamples;
      for (int i = 0; i < kSamples; ++i) {
        const double timeS = fromS + (i + 0.5) * sampleS;
        turnRad += glm::length(position.rateAt(timeS)) / radius.valueAt(timeS).x * sampleS;
      }
    }
    steps += std::max(1.0, turnRad / kTurnPerStepRad);
    fromS = toS;
  }
  return steps;
}

}  // namespace ballrig
