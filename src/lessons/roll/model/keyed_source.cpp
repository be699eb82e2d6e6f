#include "lessons/roll/model/rotation_source.h"
#include "lessons/roll/roll_lesson.h"
#include "math/orientation_track.h"

namespace ballrig {

namespace {

class KeyedSource final : public RotationSource {
 public:
  KeyedSource(const Document& document, const BallPath& path)
      : RotationSource(
            {.title = {"roll.keyed.title"}, .subtitle = {"roll.keyed.method"}, .methodText = "roll.keyed"}),
        rotation_(document[roll_keys::kLeftRotation], {}),
        positionM_(path.positionM),
        order_(EulerOrder::named(document[common_keys::kEulerOrder])) {}

  [[nodiscard]] LeftRotation at(double timeS, const Attitude& before) const override {
    return {before.nextFromQuaternion(order_, rotation_.at(timeS).rotation)};
  }

  [[nodiscard]] std::optional<glm::dquat> floorFromBall(double timeS) const override {
    return rotation_.at(timeS).rotation;
  }

  [[nodiscard]] LeftRotation dragged(const RollPose& from, const RollPose& /*to*/,
                                     double /*timeS*/) const override {
    return {from.left};
  }

  [[nodiscard]] std::optional<BallMotion> motionAt(const RollPose& pose, double timeS) const override {
    const glm::dvec3 velocity = positionM_.rateAt(timeS);
    const glm::dvec3 omega = rotation_.at(timeS).omegaRadPerS;
    return BallMotion{velocity, omega, slipVelocity(velocity, omega, pose.radiusM)};
  }

  [[nodiscard]] BallMotion motionInDrag(const RollPose& /*pose*/, const glm::dvec3& velocityMPerS,
                                        double /*timeS*/) const override {
    return {velocityMPerS, glm::dvec3(0), velocityMPerS};
  }

 private:
  OrientationTrack rotation_;
  Track positionM_;
  EulerOrder order_;
};

}  // namespace

std::unique_ptr<const RotationSource> keyedSource(const Document& document, const BallPath& path) {
  return std::make_unique<const KeyedSource>(document, path);
}

}  // namespace ballrig
