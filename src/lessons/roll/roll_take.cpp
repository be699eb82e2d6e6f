#include "lessons/roll/roll_take.h"

#include "lessons/roll/roll_drawing.h"
#include "math/rotation.h"
#include "scene/rings.h"

namespace ballrig {

namespace {

double errorDeg(const RollPose& pose) {
  return glm::degrees(angleBetweenRad(pose.left.floorFromBall, pose.right.floorFromBall));
}

}  // namespace

RollTake::RollTake(const Document& document, Assets& assets, const std::stop_token& stop)
    : Take(document),
      path_{document.track("position"), document.track("radius")},
      start_(path_.positionM.valueAt(0)),
      order_(EulerOrder::named(document.text("euler_order"))),
      stepping_(document.text("stepping") == "exact" ? Stepping::Exact : Stepping::PerFrame),
      rig_(document.text("expression_x"), document.text("expression_y"), document.text("expression_z")),
      roll_(path_, timing(), stepping_, stop),
      floorPath_("position", path_.positionM) {
  frames_.reserve(timing().lastFrame() + 1);
  for (std::size_t frame = 0; frame <= timing().lastFrame(); ++frame) {
    if (stop.stop_requested()) throw Cancelled();
    const RollPose pose = poseAfter(frame == 0 ? FrameTurns{} : frames_.back(), timing().timeOf(frame));
    frames_.push_back({pose.left.floorFromBall, pose.right});
    errorsDeg_.push_back(static_cast<float>(errorDeg(pose)));
  }
  try {
    if (!document.text("texture").empty()) texture_ = assets.image(document.text("texture"));
  } catch (const InputError& error) {
    warnings_.emplace_back(Message{"error.about_file", {error.where().file, english()(error.message())}},
                           Location{.key = "texture"});
  }
  if (!texture_) texture_ = assets.checker();
}

RollPose RollTake::posed(const FrameTurns& before, const RigInput& input, const glm::dvec3& contact,
                         const glm::dquat& rolled) const {
  const glm::dvec3 anglesRad = rig_.anglesRad(input);
  return {
      contact,
      input.radiusM,
      {withSignOf(fromEuler(order_, anglesRad), before.left), anglesRad},
      {withSignOf(rolled, before.right.floorFromBall), nearestEuler(order_, rolled, before.right.eulerRad)}};
}

RollPose RollTake::poseAfter(const FrameTurns& before, double timeS) const {
  const glm::dvec3 contact = path_.positionM.valueAt(timeS);
  return posed(before, {contact - start_, path_.radiusM.valueAt(timeS).x, timeS}, contact,
               roll_.floorFromBall(timeS));
}

RollPose RollTake::poseAt(double timeS) const {
  return poseAfter(frames_[timing().frameAt(timeS)], timeS);
}

RollPose RollTake::dragged(const RollPose& from, const glm::dvec3& contact, double timeS) const {
  const double radiusM = path_.radiusM.valueAt(timeS).x;
  const glm::dquat rolled =
      rollingTurn(contact - from.contact, (from.radiusM + radiusM) / 2) * from.right.floorFromBall;
  return posed({from.left.floorFromBall, from.right}, {contact - start_, radiusM, timeS}, contact,
               glm::normalize(rolled));
}

RigInput RollTake::rateAt(double timeS) const {
  return {path_.positionM.rateAt(timeS), path_.radiusM.rateAt(timeS).x, 1};
}

glm::dvec3 RollTake::slipOf(const RollPose& pose, double timeS, const RigInput& rate) const {
  const glm::dvec3 ratesRadPerS = rig_.ratesRadPerS({pose.contact - start_, pose.radiusM, timeS}, rate);
  return slipVelocity(rate.travelM, angularVelocity(order_, pose.left.eulerRad, ratesRadPerS), pose.radiusM);
}

std::vector<Node> RollTake::nodesAt(double timeS, Side side) const {
  return rollNodes(poseAt(timeS), side, texture_);
}

std::shared_ptr<const Moment> RollTake::carried(double timeS, const Carry& carry) const {
  const std::span<const TimedPoint> trail = carry.points;
  RollInstant instant{.timeS = timeS, .pose = poseAt(carry.startS), .trailStartS = carry.startS};
  for (const TimedPoint& point : trail) {
    instant.pose = dragged(instant.pose, point.position, std::min(carry.startS + point.timeS, timeS));
    instant.trail.push_back(point.position);
  }
  if (timeS > carry.startS) instant.pose = dragged(instant.pose, instant.pose.contact, timeS);
  instant.errorDeg = errorDeg(instant.pose);
  instant.slipMPerS =
      slipOf(instant.pose, timeS, trail.empty() ? rateAt(timeS) : RigInput{velocityAtTip(trail)});
  return std::make_shared<const RollMoment>(shared_from_this(), std::move(instant));
}

std::vector<Sphere> RollTake::extent() const {
  std::vector<Sphere> spheres;
  constexpr int kSamples = 256;
  for (int i = 0; i <= kSamples; ++i) {
    const double timeS = timing().endS() * i / kSamples;
    const double radiusM = path_.radiusM.valueAt(timeS).x;
    spheres.push_back({path_.positionM.valueAt(timeS) + radiusM * kUp, 1.05 * kOuterRingRadii * radiusM});
  }
  for (const glm::dvec3& point : floorPath_.points()) spheres.push_back({point, 0});
  // A ball with nowhere to go still needs room to be dragged in.
  const Sphere first = spheres.front();
  spheres.push_back({first.centre, 1.6 * first.radiusM});
  return spheres;
}

std::vector<std::string> RollTake::columns() const {
  return {"x",       "y",       "z",        "radius",    "qw",         "qx",
          "qy",      "qz",      "euler_qw", "euler_qx",  "euler_qy",   "euler_qz",
          "euler_x", "euler_y", "euler_z",  "error_deg", "euler_slip", "lock_deg"};
}

std::vector<double> RollTake::row(double timeS) const {
  const RollPose pose = poseAt(timeS);
  const glm::dvec3 centre = pose.ball().centre;
  std::vector<double> values{centre.x, centre.y, centre.z, pose.radiusM};
  for (const glm::dquat& q : {pose.right.floorFromBall, pose.left.floorFromBall}) {
    values.insert(values.end(), {q.w, q.x, q.y, q.z});
  }
  const glm::dvec3 anglesDeg = glm::degrees(pose.left.eulerRad);
  values.insert(values.end(), {anglesDeg.x, anglesDeg.y, anglesDeg.z, errorDeg(pose),
                               glm::length(slipOf(pose, timeS, rateAt(timeS))),
                               glm::degrees(lockDistanceRad(order_, pose.left.eulerRad))});
  return values;
}

}  // namespace ballrig
