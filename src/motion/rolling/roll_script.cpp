#include "motion/rolling/roll_script.h"

#include <algorithm>
#include <cmath>

#include "roll/rotation.h"

namespace ballrig {

ScriptStep scriptStep(const glm::dquat& rot0, const glm::dvec3& from, double r0, const glm::dvec3& to,
                      double r1, const ScriptMistakes& mistakes) {
  ScriptStep step{.from = from, .r0 = r0, .r1 = r1, .dif = to - from, .rot0 = rot0, .rot1 = rot0};
  step.len = glm::length(step.dif);
  if (step.len == 0) return step;
  step.vec = step.dif / step.len;
  step.rotax = mistakes.crossReversed ? glm::cross(step.vec, kUp) : glm::cross(kUp, step.vec);
  const double angleRad = step.len / (mistakes.endRadius ? r1 : (r0 + r1) / 2);
  step.angleDeg = glm::degrees(angleRad);
  step.turnRad = mistakes.degrees ? step.angleDeg : angleRad;
  step.rotdif = glm::angleAxis(step.turnRad, step.rotax);
  step.rot1 = glm::normalize(mistakes.wrongSide ? rot0 * step.rotdif : step.rotdif * rot0);
  step.floorAxis = mistakes.wrongSide ? rot0 * step.rotax : step.rotax;
  return step;
}

ScriptedRoll::ScriptedRoll(BallPath path, Timing timing, ScriptMistakes mistakes)
    : path_(std::move(path)), timing_(timing), mistakes_(mistakes) {
  // Go one frame past the last, for a duration that ends between two frames.
  for (std::size_t frame = 1; frame <= timing.lastFrame() + 1; ++frame) {
    const ScriptStep step = stepTo(frame);
    if (mistakes.noGuard && step.len == 0) {
      if (frame <= arrivingFrame(timing.endS())) brokenFrame_ = frame;
      return;
    }
    frames_.push_back(step.rot1);
  }
}

std::size_t ScriptedRoll::arrivingFrame(double timeS) const {
  return static_cast<std::size_t>(std::clamp(std::ceil(timeS * timing_.fps - Timing::kSlackFrames), 0.0,
                                             static_cast<double>(timing_.lastFrame() + 1)));
}

ScriptStep ScriptedRoll::stepTo(std::size_t frame) const {
  const double fromS = timing_.timeOf(frame - 1);
  const double toS = timing_.timeOf(frame);
  return scriptStep(frames_[std::min(frame, frames_.size()) - 1], path_.positionM.valueAt(fromS),
                    path_.radiusM.valueAt(fromS).x, path_.positionM.valueAt(toS),
                    path_.radiusM.valueAt(toS).x, mistakes_);
}

std::optional<ScriptStep> ScriptedRoll::stepAt(double timeS) const {
  const std::size_t frame = arrivingFrame(timeS);
  return frame == 0 ? std::nullopt : std::optional(stepTo(frame));
}

glm::dquat ScriptedRoll::floorFromBall(double timeS) const {
  const std::size_t frame = timing_.frameAt(timeS);
  if (frame + 1 >= frames_.size()) return frames_.back();
  const ScriptStep step = stepTo(frame + 1);
  const double fraction = (timeS - timing_.timeOf(frame)) * timing_.fps;
  return fromRotationVector(step.floorAxis * step.turnRad * fraction) * step.rot0;
}

double worstScriptErrorRad(const BallPath& path, const Timing& timing, const ScriptMistakes& mistakes) {
  const ScriptedRoll script(path, timing, mistakes);
  RollState truth;
  double worstRad = 0;
  for (std::size_t frame = 1; frame <= timing.lastFrame(); ++frame) {
    truth = advanceRoll(path, truth, timing.timeOf(frame));
    worstRad = std::max(worstRad, angleBetweenRad(truth.floorFromBall, script.floorFromBall(truth.timeS)));
  }
  return worstRad;
}

}  // namespace ballrig
