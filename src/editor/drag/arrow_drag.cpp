#include "editor/drag/arrow_drag.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

namespace {

/// How long a step waits for a second arrow.
constexpr double kChordS = 0.06;
constexpr double kArrowStepS = 0.09;
/// A shorter press is one step, however slow the frames are.
constexpr double kRepeatAfterS = 0.35;
constexpr double kRingStepDeg = 15;
constexpr double kArrowStepPx = 16;

}  // namespace

ArrowDrag::ArrowDrag(Editor& editor, const Handle& handle, const Projection& projection, double clockS)
    : pixel_(projection.toPixel(handle.bounds.centre).value_or(projection.pane().centre())),
      yawRad_(kPi / 2 * std::round(projection.camera().yawRad / (kPi / 2))),
      stepM_(kPi / 8 * editor.snapshot().subject().radiusM),
      drag_(editor, {handle, handle.bounds.centre}, projection, pixel_, clockS) {}

void ArrowDrag::moveTo(const glm::dvec2& steps, double clockS) {
  const auto& constraint = handle().constraint;
  if (const auto* plane = std::get_if<PlaneConstraint>(&constraint)) {
    // The floor's axis that is nearest to the screen's right.
    const glm::dvec2 right = glm::round(glm::dvec2(std::cos(yawRad_), std::sin(yawRad_)));
    const glm::dvec2 offsetM = stepM_ * (steps.x * right + steps.y * glm::dvec2(-right.y, right.x));
    drag_.moveBy({offsetM.x, plane->yReversed ? -offsetM.y : offsetM.y, 0}, clockS);
  } else if (const auto* ring = std::get_if<RingConstraint>(&constraint)) {
    drag_.moveBy(unitAxis(ring->component) * kRingStepDeg * (steps.x + steps.y), clockS);
  } else {
    drag_.move(pixel_ + kArrowStepPx * glm::dvec2(steps.x, -steps.y), clockS, false);
  }
}

void ArrowDrag::finishStep(double clockS) {
  if (step_ == glm::ivec2(0)) return;
  done_ += std::exchange(step_, glm::ivec2(0));
  moveTo(done_, clockS);
}

void ArrowDrag::hold(const glm::ivec2& held, bool pressed, double clockS) {
  held_ = held;
  // Two arrows never come up at the same instant, and the last must not add a step of its own.
  repeatFromS_ = clockS + kRepeatAfterS;
  if (!pressed) return;
  if (clockS >= stepFromS_) finishStep(clockS);
  step_ = held;
  stepFromS_ = clockS + kChordS;
}

void ArrowDrag::tick(double clockS) {
  drag_.tick(clockS);
  if (clockS >= stepFromS_ + kArrowStepS) finishStep(clockS);
  if (step_ == glm::ivec2(0) && clockS >= repeatFromS_) {
    step_ = held_;
    stepFromS_ = std::max(stepFromS_ + kArrowStepS, clockS - kArrowStepS / 2);
  }
  if (step_ != glm::ivec2(0) && clockS > stepFromS_)
    moveTo(glm::dvec2(done_) + glm::dvec2(step_) * ((clockS - stepFromS_) / kArrowStepS), clockS);
}

void ArrowDrag::release(double clockS) {
  finishStep(clockS);
  drag_.release();
}

}  // namespace ballrig
