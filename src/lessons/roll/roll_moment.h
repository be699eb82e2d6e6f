#pragma once

#include <memory>
#include <vector>

#include "lessons/roll/roll_pose.h"
#include "lessons/take.h"

namespace ballrig {

class RollTake;

struct RollInstant {
  double timeS = 0;
  RollPose pose{};
  double errorDeg = 0;
  glm::dvec3 slipMPerS{0};          ///< Of the left ball's contact point.
  std::vector<glm::dvec3> trail{};  ///< The drag that led here from the baked pose.
  double trailStartS = 0;
};

class RollMoment final : public Moment {
 public:
  RollMoment(std::shared_ptr<const RollTake> take, RollInstant instant)
      : take_(std::move(take)), instant_(std::move(instant)) {}

  [[nodiscard]] Scene draw(Side side, const View& view, const Selection& selection) const override;
  [[nodiscard]] Readout difference() const override { return {"error", "°", {instant_.errorDeg}, 1}; }
  [[nodiscard]] std::vector<Readout> numbers(Side side) const override;
  [[nodiscard]] Sphere subject() const override { return instant_.pose.ball(); }
  [[nodiscard]] std::shared_ptr<const Moment> easedFrom(const Moment& earlier, double share) const override;

  [[nodiscard]] const RollInstant& instant() const { return instant_; }

 private:
  std::shared_ptr<const RollTake> take_;
  RollInstant instant_;
};

}  // namespace ballrig
