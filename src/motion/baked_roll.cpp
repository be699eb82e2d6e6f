#include "motion/baked_roll.h"

#include <algorithm>

#include "base/error.h"
#include "base/limits.h"

namespace ballrig {

BakedRoll::BakedRoll(BallPath path, Timing timing, Stepping stepping, const std::stop_token& stop)
    : path_(std::move(path)), timing_(timing), stepping_(stepping) {
  if (stepping == Stepping::Exact) {
    bakeExact(stop);
  } else {
    bakePerFrame();
  }
}

void BakedRoll::bakeExact(const std::stop_token& stop) {
  const auto refuse = [] {
    throw InputError({"error.roll_budget", {limits::kBakeSteps}}, {.key = "position"});
  };
  const double endS = timing_.endS();
  if (estimateRollSteps(path_, endS) > limits::kBakeSteps) refuse();

  constexpr std::size_t kStepsPerCheckpoint = 2;
  RollState state;
  for (std::size_t steps = 1; state.timeS < endS; ++steps) {
    if (steps > limits::kBakeSteps) refuse();
    if (stop.stop_requested()) throw Cancelled();
    state = stepRoll(path_, state, endS);
    if (steps % kStepsPerCheckpoint == 0) checkpoints_.push_back(state);
  }
}

void BakedRoll::bakePerFrame() {
  for (std::size_t frame = 0; frame < timing_.lastFrame(); ++frame) {
    const glm::dquat next = glm::normalize(frameTurn(frame, 1) * checkpoints_.back().floorFromBall);
    checkpoints_.push_back({timing_.timeOf(frame + 1), next});
  }
}

glm::dquat BakedRoll::frameTurn(std::size_t frame, double share) const {
  const double fromS = timing_.timeOf(frame);
  const double toS = timing_.timeOf(frame + 1);
  const glm::dvec3 chordM = path_.positionM.valueAt(toS) - path_.positionM.valueAt(fromS);
  return rollingTurn(share * chordM, (path_.radiusM.valueAt(fromS).x + path_.radiusM.valueAt(toS).x) / 2);
}

glm::dquat BakedRoll::floorFromBall(double timeS) const {
  const auto from = std::ranges::upper_bound(checkpoints_, std::max(timeS, 0.0), {}, &RollState::timeS) - 1;
  if (stepping_ == Stepping::Exact) return advanceRoll(path_, *from, timeS).floorFromBall;
  const auto frame = static_cast<std::size_t>(from - checkpoints_.begin());
  return frameTurn(frame, (timeS - from->timeS) * timing_.fps) * from->floorFromBall;
}

}  // namespace ballrig
