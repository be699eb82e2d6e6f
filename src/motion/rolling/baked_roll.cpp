#include "motion/rolling/baked_roll.h"

#include <algorithm>

#include "base/error.h"
#include "base/limits.h"

namespace ballrig {

BakedRoll::BakedRoll(BallPath path, Timing timing, Stepping stepping, const Progress& progress)
    : path_(std::move(path)), timing_(timing) {
  if (stepping == Stepping::Exact) {
    bakeExact(progress);
  } else {
    perFrame_.emplace(path_, timing, ScriptMistakes{});
  }
}

void BakedRoll::bakeExact(const Progress& progress) {
  const auto refuse = [] { throw InputError({"error.roll_budget", {limits::kBakeSteps}}); };
  const double endS = timing_.endS();
  if (estimateRollSteps(path_, endS) > limits::kBakeSteps) refuse();

  constexpr std::size_t kStepsPerCheckpoint = 2;
  RollState state;
  for (std::size_t steps = 1; state.timeS < endS; ++steps) {
    if (steps > limits::kBakeSteps) refuse();
    progress.report(state.timeS / endS);
    state = stepRoll(path_, state, endS);
    if (steps % kStepsPerCheckpoint == 0) checkpoints_.push_back(state);
  }
}

glm::dquat BakedRoll::floorFromBall(double timeS) const {
  if (perFrame_) return perFrame_->floorFromBall(timeS);
  const auto from = std::ranges::upper_bound(checkpoints_, std::max(timeS, 0.0), {}, &RollState::timeS) - 1;
  return advanceRoll(path_, *from, timeS).floorFromBall;
}

}  // namespace ballrig
