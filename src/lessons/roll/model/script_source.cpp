#include <cmath>

#include "base/error.h"
#include "base/memo.h"
#include "lessons/roll/model/ball_for_script.h"
#include "lessons/roll/model/rotation_source.h"
#include "lessons/roll/roll_lesson.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// Runs `work`, and adds the script's scene key to any error from the script.
auto inScript(const auto& work) {
  try {
    return work();
  } catch (const InputError& error) {
    if (!error.where().key.empty()) throw;
    throw InputError(error.message(), {.key = roll_keys::kScript, .scriptLine = error.where().line});
  }
}

/// A script that divides by zero gives NaN.
std::optional<glm::dquat> ifFinite(const glm::dquat& rotation) {
  return std::abs(glm::length(rotation) - 1) < 0.5 ? std::optional(rotation) : std::nullopt;
}

/// The motion of a ball that goes from one pose to the next in `lengthS`.
BallMotion motionBetween(const glm::dquat& from, const glm::dquat& to, const glm::dvec3& moveM,
                         double radiusM, double lengthS) {
  const glm::dvec3 omega = toRotationVector(to * glm::conjugate(from)) / lengthS;
  return {moveM / lengthS, omega, slipVelocity(moveM / lengthS, omega, radiusM)};
}

class ScriptSource final : public RotationSource {
 public:
  ScriptSource(const std::string& text, const Document& document, const MovingBall& ball,
               const Progress& progress)
      : RotationSource({.title = {"roll.own_script.title"},
                        .subtitle = {"roll.own_script.method"},
                        .methodText = "roll.script",
                        .smallErrorDecimals = 2,
                        .canFail = true}),
        timing_(document.timing()),
        order_(EulerOrder::named(document[common_keys::kEulerOrder])),
        path_(ball.path),
        ball_(ball, timing_),
        interpreter_(inScript([&] { return script::compile(text); }),
                     {timing_.fps, static_cast<double>(timing_.lastFrame())}) {
    // A scene may end between two frames.
    const std::size_t last = arrivingFrame(timing_.endS());
    for (std::size_t frame = 0; frame <= last; ++frame) {
      progress.report(timing_.fractionAt(frame));
      const auto rotation = ifFinite(
          inScript([&] { return interpreter_.rotationAt(static_cast<double>(frame), ball_, progress); }));
      if (!rotation) break;
      frames_.push_back(*rotation);
      if (interpreter_.steps() > limits::kScriptStepsInBake)
        throw InputError({"error.script_budget", {limits::kScriptStepsInBake, frame, last}},
                         {.key = roll_keys::kScript});
    }
    if (frames_.empty()) throw InputError({"error.script_not_finite"}, {.key = roll_keys::kScript});
    mutableInfo().failure = {"roll.own_script.not_finite", {frames_.size()}};
  }

  [[nodiscard]] LeftRotation at(double timeS, const Attitude& before) const override {
    const auto rotation = floorFromBall(timeS);
    return {before.nextFromQuaternion(order_, rotation.value_or(frames_.back())), rotation.has_value()};
  }

  [[nodiscard]] std::optional<glm::dquat> floorFromBall(double timeS) const override {
    const std::size_t frame = arrivingFrame(timeS);
    if (frame >= frames_.size()) return std::nullopt;
    if (frame == 0) return frames_.front();
    return slerpShort(frames_[frame - 1], frames_[frame],
                      std::min(1.0, timeS * timing_.fps - static_cast<double>(frame - 1)));
  }

  [[nodiscard]] LeftRotation dragged(const RollPose& from, const RollPose& to, double timeS) const override {
    if (!from.leftDefined) return {from.left, false};
    // Skip a zero-length move: the script would see a frame at rest, which the user never made.
    if (from.position == to.position && from.radiusM == to.radiusM)
      return {from.left, true, from.leftDragMove};
    const auto drag = from.leftDragMove
                          ? from.leftDragMove->drag
                          : std::make_shared<ScriptDrag>(ball_, interpreter_.fork(), timing_.frameAt(timeS));
    const auto move = std::make_shared<ScriptMove>(drag, from.leftDragMove,
                                                   ball_.restingAt(timeS, to.position, to.radiusM));
    const auto rotation = ifFinite(inScript([&] { return drag->rotationAfter(*move); }));
    return rotation ? LeftRotation{from.left.nextFromQuaternion(order_, *rotation), true, move}
                    : LeftRotation{from.left, false};
  }

  /// The script is run only at frames, so this is the mean motion over the frame's step.
  [[nodiscard]] std::optional<BallMotion> motionAt(const RollPose& /*pose*/, double timeS) const override {
    const std::size_t frame = arrivingFrame(timeS);
    if (frame == 0 || frame >= frames_.size()) return std::nullopt;
    const double fromS = timing_.timeOf(frame - 1);
    const double toS = timing_.timeOf(frame);
    return motionBetween(frames_[frame - 1], frames_[frame],
                         path_.positionM.valueAt(toS) - path_.positionM.valueAt(fromS),
                         (path_.radiusM.valueAt(fromS).x + path_.radiusM.valueAt(toS).x) / 2, toS - fromS);
  }

  /// Tries a short move onwards, to see how the script would turn the ball.
  [[nodiscard]] BallMotion motionInDrag(const RollPose& pose, const glm::dvec3& velocityMPerS,
                                        double timeS) const override {
    constexpr double kTrialRadii = 0.01;
    if (glm::length(velocityMPerS) == 0) return {};
    const double lengthS = kTrialRadii * pose.radiusM / glm::length(velocityMPerS);
    const LeftRotation next = dragged(pose, {pose.position + lengthS * velocityMPerS, pose.radiusM}, timeS);
    return motionBetween(pose.left.parentFromBody, next.attitude.parentFromBody, lengthS * velocityMPerS,
                         pose.radiusM, lengthS);
  }

  [[nodiscard]] script::LineValues lineValues(const RollPose& pose, double timeS) const override {
    if (pose.leftDragMove) return pose.leftDragMove->drag->lineValuesAfter(*pose.leftDragMove);
    // Once the script has failed, keep showing the frame at which it failed.
    const std::size_t frame = std::min(arrivingFrame(timeS), frames_.size());
    return *lineValues_(frame,
                        [&] { return interpreter_.fork().lineValuesAt(static_cast<double>(frame), ball_); });
  }

 private:
  [[nodiscard]] std::size_t arrivingFrame(double timeS) const {
    return static_cast<std::size_t>(std::max(std::ceil(timeS * timing_.fps - Timing::kSlackFrames), 0.0));
  }

  Timing timing_;
  EulerOrder order_;
  BallPath path_;
  std::vector<glm::dquat> frames_;  ///< Up to the first that is not finite.
  BallForScript ball_;
  script::Interpreter interpreter_;  ///< After the bake, only its forks run.
  Memo<std::size_t, script::LineValues> lineValues_;
};

}  // namespace

std::unique_ptr<const RotationSource> scriptSource(const std::string& text, const Document& document,
                                                   const MovingBall& ball, const Progress& progress) {
  return std::make_unique<const ScriptSource>(text, document, ball, progress);
}

}  // namespace ballrig
