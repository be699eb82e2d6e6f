#include "motion/rigid_body/rigid_body.h"

#include <algorithm>

#include "math/runge_kutta.h"

namespace ballrig {

namespace {

constexpr double kAllowedError = 1e-12;

BodyState unpacked(const glm::dmat2x4& state) {
  return {glm::normalize(glm::dquat(state[0].w, glm::dvec3(state[0]))), state[1]};
}

RungeKuttaStep<glm::dmat2x4> stepFrom(const RigidBody& body, double fromS, const glm::dmat2x4& start,
                                      double toS) {
  const Span torqueNM = body.torqueNM.spanAt(fromS);
  const glm::dvec3& i = body.momentsKgM2;
  // Subtract the moments first, so that dividing by a thin rod's small moment does not amplify rounding.
  const glm::dvec3 gyroscopic = glm::dvec3(i.y - i.z, i.z - i.x, i.x - i.y) / i;
  const auto rate = [&](double timeS, const glm::dmat2x4& state) {
    const glm::dquat q(state[0].w, glm::dvec3(state[0]));
    const glm::dvec3 w(state[1]);
    const glm::dquat turning = q * glm::dquat(0, w / 2.0);
    const glm::dvec3 speeding = glm::conjugate(glm::normalize(q)) * torqueNM.valueAt(timeS) / i +
                                gyroscopic * glm::dvec3(w.y * w.z, w.z * w.x, w.x * w.y);
    return glm::dmat2x4({turning.x, turning.y, turning.z, turning.w}, {speeding, 0});
  };
  return rungeKuttaStep(rate, fromS, start, toS - fromS);
}

}  // namespace

glm::dvec3 RigidBody::boxSidesM() const {
  const glm::dvec3& i = momentsKgM2;
  return glm::sqrt(glm::max(i.x + i.y + i.z - 2.0 * i, 0.0));
}

BodyMotion::BodyMotion(RigidBody body, const glm::dvec3& omegaRadPerS, double endS, StepBudget& budget)
    : body_(std::move(body)), checkpoints_{{0, {{0, 0, 0, 1}, {omegaRadPerS, 0}}}} {
  if (body_.torqueNM == Track()) budget.require(5 * glm::length(omegaRadPerS) * endS);
  for (double stepS = 1e-3; checkpoints_.back().timeS < endS;) {
    budget.spend(1);
    const Checkpoint from = checkpoints_.back();
    budget.reached(from.timeS / endS);
    const double toS = std::min({endS, body_.torqueNM.spanAt(from.timeS).endS, from.timeS + stepS});
    const auto step = stepFrom(body_, from.timeS, from.state, toS);
    const double errorRatio =
        (glm::length(step.error[0]) + glm::length(step.error[1]) / (1 + glm::length(from.state[1]))) /
        kAllowedError;
    stepS = std::max(toS - from.timeS, kSameTimeS) * stepFactor(errorRatio);
    if (errorRatio <= 1) checkpoints_.push_back({toS, {glm::normalize(step.value[0]), step.value[1]}});
  }
}

BodyState BodyMotion::at(double timeS) const {
  const Checkpoint& from =
      *(std::ranges::upper_bound(checkpoints_, std::max(timeS, 0.0), {}, &Checkpoint::timeS) - 1);
  return unpacked(timeS > from.timeS ? stepFrom(body_, from.timeS, from.state, timeS).value : from.state);
}

}  // namespace ballrig
