#include "motion/rigid_body/naive_body_motion.h"

#include <algorithm>

#include "roll/euler.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// Caps the quaternion's norm, so that its square still fits a float.
constexpr double kLargestNorm = 1e15;

}  // namespace

NaiveBodyMotion::NaiveBodyMotion(const BodyMotion& truth, SpinShortcut shortcut, double stepS, double endS,
                                 StepBudget& budget)
    : shortcut_(shortcut), stepS_(stepS) {
  budget.require(endS / stepS);
  const RigidBody& body = truth.body();
  Step step{.rate = truth.at(0).omegaInBodyRadPerS};
  for (std::size_t i = 0; static_cast<double>(i) * stepS <= endS; ++i) {
    const double timeS = static_cast<double>(i) * stepS;
    budget.spend(1);
    if (shortcut != SpinShortcut::NoGyroscopic) step.rate = truth.at(timeS).omegaRadPerS();
    steps_.push_back(step);
    const glm::dvec3 gain =
        glm::conjugate(step.worldFromBody) * body.torqueNM.valueAt(timeS) / body.momentsKgM2;
    step = advanced(step, stepS);
    step.rate += gain * stepS;
  }
}

NaiveBodyMotion::Step NaiveBodyMotion::advanced(Step step, double lengthS) const {
  const glm::dvec3 turnRad = step.rate * lengthS;
  if (shortcut_ == SpinShortcut::EulerRates) {
    step.anglesRad += turnRad;
    step.worldFromBody = fromEuler({}, step.anglesRad);
  } else if (shortcut_ == SpinShortcut::Unnormalised) {
    const glm::dquat grown = glm::dquat(1, turnRad / 2.0) * step.worldFromBody;
    step.norm = std::min(step.norm * glm::length(grown), kLargestNorm);
    step.worldFromBody = glm::normalize(grown);
  } else {
    step.worldFromBody = glm::normalize(step.worldFromBody * fromRotationVector(turnRad));
  }
  return step;
}

BodyState NaiveBodyMotion::at(double timeS) const {
  const std::size_t index =
      std::min(static_cast<std::size_t>(std::max(timeS, 0.0) / stepS_), steps_.size() - 1);
  const Step now = advanced(steps_[index], timeS - static_cast<double>(index) * stepS_);
  if (shortcut_ == SpinShortcut::NoGyroscopic) return {now.worldFromBody, now.rate};
  const glm::dvec3 omega =
      shortcut_ == SpinShortcut::EulerRates ? angularVelocity({}, now.anglesRad, now.rate) : now.rate;
  return {now.worldFromBody, glm::conjugate(now.worldFromBody) * omega, now.norm};
}

}  // namespace ballrig
