#include "lessons/roll/model/rotation_source.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

std::shared_ptr<const AngleExpressions> angleExpressionsOf(const Document& document) {
  const auto& keys = roll_keys::kExpressions;
  return std::make_shared<const AngleExpressions>(
      std::array{document[keys[0]], document[keys[1]], document[keys[2]]},
      std::array{keys[0].name, keys[1].name, keys[2].name}, document[common_keys::kFps]);
}

class ExpressionSource final : public RotationSource {
 public:
  ExpressionSource(const Document& document, BallPath path)
      : RotationSource({.title = {"roll.left.title"},
                        .subtitle = {"roll.left.method"},
                        .methodText = "lesson.roll.left",
                        .drivesRings = true,
                        .expressions = angleExpressionsOf(document)}),
        path_(std::move(path)),
        startM_(path_.positionM.valueAt(0)),
        order_(EulerOrder::named(document[common_keys::kEulerOrder])) {}

  [[nodiscard]] LeftRotation at(double timeS, const Attitude& before) const override {
    return {before.nextFromEuler(order_, info().expressions->anglesRad(inputAt(timeS)))};
  }

  [[nodiscard]] std::optional<glm::dquat> floorFromBall(double timeS) const override {
    const auto anglesRad = info().expressions->anglesIfDefined(inputAt(timeS));
    return anglesRad ? std::optional(fromEuler(order_, *anglesRad)) : std::nullopt;
  }

  [[nodiscard]] LeftRotation dragged(const RollPose& from, const RollPose& to, double timeS) const override {
    return {from.left.nextFromEuler(
        order_, info().expressions->anglesRad({to.position - startM_, to.radiusM, timeS}))};
  }

  [[nodiscard]] std::optional<BallMotion> motionAt(const RollPose& pose, double timeS) const override {
    return motionOf(pose, timeS, {path_.positionM.rateAt(timeS), path_.radiusM.rateAt(timeS).x, 1});
  }

  [[nodiscard]] BallMotion motionInDrag(const RollPose& pose, const glm::dvec3& velocityMPerS,
                                        double timeS) const override {
    return motionOf(pose, timeS, {velocityMPerS});
  }

 private:
  [[nodiscard]] ExpressionInput inputAt(double timeS) const {
    return {path_.positionM.valueAt(timeS) - startM_, path_.radiusM.valueAt(timeS).x, timeS};
  }

  /// The ball's motion while the expressions' inputs change at `rate`.
  [[nodiscard]] BallMotion motionOf(const RollPose& pose, double timeS, const ExpressionInput& rate) const {
    const glm::dvec3 ratesRadPerS =
        info().expressions->ratesRadPerS({pose.position - startM_, pose.radiusM, timeS}, rate);
    const glm::dvec3 omega = angularVelocity(order_, pose.left.eulerRad, ratesRadPerS);
    return {rate.travelM, omega, slipVelocity(rate.travelM, omega, pose.radiusM)};
  }

  BallPath path_;
  glm::dvec3 startM_;
  EulerOrder order_;
};

}  // namespace

std::unique_ptr<const RotationSource> expressionSource(const Document& document, const BallPath& path) {
  return std::make_unique<const ExpressionSource>(document, path);
}

}  // namespace ballrig
