#include "lessons/roll/roll_moment.h"

#include "lessons/roll/roll_drawing.h"
#include "lessons/roll/roll_take.h"
#include "math/rotation.h"

namespace ballrig {

namespace {

BallTurn easedTurn(EulerOrder order, const BallTurn& from, const BallTurn& to, double share) {
  const glm::dquat between = slerpShort(from.floorFromBall, to.floorFromBall, share);
  // Whole turns between the two sets of angles would spin the rings for nothing.
  const glm::dvec3 startRad = nearestEuler(order, from.floorFromBall, to.eulerRad);
  return {between, nearestEuler(order, between, glm::mix(startRad, to.eulerRad, share))};
}

}  // namespace

Scene RollMoment::draw(Side side, const View& view, const Selection& selection) const {
  return drawRoll(*take_, instant_, side, view, selection);
}

std::vector<Readout> RollMoment::numbers(Side side) const {
  const BallTurn& turn = instant_.pose.turn(side);
  const glm::dquat& q = turn.floorFromBall;
  const AxisAngle about = toAxisAngle(q);
  const glm::dvec3 anglesDeg = glm::degrees(turn.eulerRad);
  const glm::dmat3 m = glm::mat3_cast(q);
  const std::vector<std::string> xyz{"x", "y", "z"};
  return {
      {"quaternion", "", {q.w, q.x, q.y, q.z}, 3, {"w", "x", "y", "z"}},
      {"axis", "", {about.axis.x, about.axis.y, about.axis.z}, 3, xyz},
      {"angle", "°", {glm::degrees(about.angleRad)}, 1},
      {"euler", "°", {anglesDeg.x, anglesDeg.y, anglesDeg.z}, 1, xyz},
      {"matrix", "", {m[0].x, m[1].x, m[2].x, m[0].y, m[1].y, m[2].y, m[0].z, m[1].z, m[2].z}, 3, xyz},
  };
}

std::shared_ptr<const Moment> RollMoment::easedFrom(const Moment& earlier, double share) const {
  RollInstant between = instant_;
  if (const auto* from = dynamic_cast<const RollMoment*>(&earlier)) {
    const RollInstant& start = from->instant_;
    between.pose.contact = glm::mix(start.pose.contact, instant_.pose.contact, share);
    between.pose.left = easedTurn(take_->order(), start.pose.left, instant_.pose.left, share);
    between.pose.right = easedTurn(take_->order(), start.pose.right, instant_.pose.right, share);
    between.errorDeg = glm::mix(start.errorDeg, instant_.errorDeg, share);
    between.slipMPerS = glm::mix(start.slipMPerS, instant_.slipMPerS, share);
  }
  return std::make_shared<const RollMoment>(take_, std::move(between));
}

}  // namespace ballrig
