#include "lessons/roll/model/rotation_source.h"
#include "motion/rolling/mistakes.h"

namespace ballrig {

namespace {

RotationSource::Info ruleInfo(const Document& document, const BallPath& path) {
  ScriptMistakes mistakes;
  std::vector<std::string> mistakeTexts;
  for (const Mistake& mistake : knownMistakes()) {
    if (mistake.sceneKey.empty() || !document[SwitchKey{mistake.sceneKey}]) continue;
    mistakes.*mistake.flag = true;
    mistakeTexts.push_back(document.schema()[mistake.sceneKey].textId());
  }
  Message subtitle{mistakeTexts.empty() ? "roll.right.per_frame" : "roll.script.mistakes",
                   {mistakeTexts.size()}};
  if (mistakeTexts.size() == 1) subtitle = {mistakeTexts.front()};
  const auto rule = std::make_shared<const ScriptedRoll>(path, document.timing(), mistakes);
  return {.title = {"roll.script.title"},
          .subtitle = subtitle,
          .methodText = "roll.script",
          // A correct rule is off by only a fraction of a degree, so show two decimals.
          .smallErrorDecimals = 2,
          .canFail = true,
          .failure = {"roll.divided_by_zero", {rule->brokenFrame().value_or(0)}},
          .rule = rule};
}

/// The motion of a ball that takes one step of the rule in `lengthS`.
BallMotion motionOfStep(const ScriptStep& step, double lengthS) {
  const glm::dvec3 velocity = step.dif / lengthS;
  const glm::dvec3 omega = step.floorAxis * step.turnRad / lengthS;
  return {velocity, omega, slipVelocity(velocity, omega, (step.r0 + step.r1) / 2)};
}

class RuleSource final : public RotationSource {
 public:
  RuleSource(const Document& document, const BallPath& path)
      : RotationSource(ruleInfo(document, path)),
        fps_(document.timing().fps),
        order_(EulerOrder::named(document[common_keys::kEulerOrder])) {}

  [[nodiscard]] LeftRotation at(double timeS, const Attitude& before) const override {
    return {before.nextFromQuaternion(order_, rule().floorFromBall(timeS)), rule().definedAt(timeS)};
  }

  [[nodiscard]] std::optional<glm::dquat> floorFromBall(double timeS) const override {
    return rule().definedAt(timeS) ? std::optional(rule().floorFromBall(timeS)) : std::nullopt;
  }

  [[nodiscard]] LeftRotation dragged(const RollPose& from, const RollPose& to,
                                     double /*timeS*/) const override {
    if (!from.leftDefined) return {from.left, false};
    return {from.left.nextFromQuaternion(order_, step(from, to.position, to.radiusM).rot1)};
  }

  /// The rule is defined only at frames, so this is the mean motion over the frame's step.
  [[nodiscard]] std::optional<BallMotion> motionAt(const RollPose& pose, double timeS) const override {
    const auto frameStep = rule().stepAt(timeS);
    return frameStep && pose.leftDefined ? std::optional(motionOfStep(*frameStep, 1 / fps_)) : std::nullopt;
  }

  [[nodiscard]] BallMotion motionInDrag(const RollPose& pose, const glm::dvec3& velocityMPerS,
                                        double /*timeS*/) const override {
    return motionOfStep(step(pose, pose.position + velocityMPerS, pose.radiusM), 1);
  }

 private:
  [[nodiscard]] const ScriptedRoll& rule() const { return *info().rule; }

  [[nodiscard]] ScriptStep step(const RollPose& from, const glm::dvec3& position, double radiusM) const {
    return scriptStep(from.left.parentFromBody, from.position, from.radiusM, position, radiusM,
                      rule().mistakes());
  }

  double fps_;
  EulerOrder order_;
};

}  // namespace

std::unique_ptr<const RotationSource> ruleSource(const Document& document, const BallPath& path) {
  return std::make_unique<const RuleSource>(document, path);
}

}  // namespace ballrig
