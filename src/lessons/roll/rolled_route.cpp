#include "lessons/roll/rolled_route.h"

#include "base/error.h"

namespace ballrig {

namespace {

ScriptMistakes mistakesOf(const Document& document) {
  ScriptMistakes mistakes;
  for (const auto& mistake : mistakeKeys()) mistakes.*mistake.second = document.isOn(mistake.first);
  return mistakes;
}

BakedRoll baked(const BallPath& path, const Document& document, const std::string& key,
                const std::stop_token& stop) {
  try {
    return {path, document.timing(),
            document.text("stepping") == "exact" ? Stepping::Exact : Stepping::PerFrame, stop};
  } catch (const InputError& error) {
    throw error.atKey(key);
  }
}

}  // namespace

std::vector<std::pair<std::string, bool ScriptMistakes::*>> mistakeKeys() {
  return {{"script_wrong_side", &ScriptMistakes::wrongSide},
          {"script_cross_reversed", &ScriptMistakes::crossReversed},
          {"script_degrees", &ScriptMistakes::degrees},
          {"script_end_radius", &ScriptMistakes::endRadius},
          {"script_no_guard", &ScriptMistakes::noGuard}};
}

RolledRoute::RolledRoute(const Document& document, const std::string& key, const Colour& colour,
                         const std::stop_token& stop)
    : path_{document.track(key), document.track("radius")},
      timing_(document.timing()),
      start_(path_.positionM.valueAt(0)),
      order_(EulerOrder::named(document.text("euler_order"))),
      rig_(document.text("expression_x"), document.text("expression_y"), document.text("expression_z")),
      scripted_(document.text("left_method") == "script"),
      mistakes_(scripted_ ? mistakesOf(document) : ScriptMistakes{}),
      roll_(baked(path_, document, key, stop)),
      floorPath_(key, path_.positionM, colour) {}

std::shared_ptr<const ScriptedRoll> RolledRoute::script() const {
  return script_(mistakes_, [&] { return ScriptedRoll(path_, timing_, mistakes_); });
}

RollPose RolledRoute::poseAfter(const RollPose& before, double timeS) const {
  RollPose pose{path_.positionM.valueAt(timeS), path_.radiusM.valueAt(timeS).x};
  pose.right = before.right.turnedTo(order_, roll_.floorFromBall(timeS));
  if (scripted_) {
    const auto rule = script();
    pose.left = before.left.turnedTo(order_, rule->floorFromBall(timeS));
    pose.leftDefined = rule->definedAt(timeS);
  } else {
    pose.left = before.left.drivenTo(order_, rig_.anglesRad({pose.contact - start_, pose.radiusM, timeS}));
  }
  return pose;
}

ScriptStep RolledRoute::dragStep(const RollPose& from, const glm::dvec3& contact, double timeS) const {
  return scriptStep((scripted_ ? from.left : from.right).parentFromBody, from.contact, from.radiusM, contact,
                    path_.radiusM.valueAt(timeS).x, mistakes_);
}

RollPose RolledRoute::dragged(const RollPose& from, const glm::dvec3& contact, double timeS) const {
  RollPose pose{contact, path_.radiusM.valueAt(timeS).x, from.left, from.right, from.leftDefined};
  const glm::dquat turn = rollingTurn(contact - from.contact, (from.radiusM + pose.radiusM) / 2);
  pose.right = from.right.turnedTo(order_, glm::normalize(turn * from.right.parentFromBody));
  if (!scripted_)
    pose.left = from.left.drivenTo(order_, rig_.anglesRad({contact - start_, pose.radiusM, timeS}));
  if (scripted_ && from.leftDefined)
    pose.left = from.left.turnedTo(order_, dragStep(from, contact, timeS).rot1);
  return pose;
}

std::optional<glm::dquat> RolledRoute::leftRotationAt(double timeS) const {
  if (scripted_)
    return script()->definedAt(timeS) ? std::optional(script()->floorFromBall(timeS)) : std::nullopt;
  const auto anglesRad =
      rig_.anglesIfDefined({path_.positionM.valueAt(timeS) - start_, path_.radiusM.valueAt(timeS).x, timeS});
  return anglesRad ? std::optional(fromEuler(order_, *anglesRad)) : std::nullopt;
}

RigInput RolledRoute::rateAt(double timeS) const {
  return {path_.positionM.rateAt(timeS), path_.radiusM.rateAt(timeS).x, 1};
}

BallMotion RolledRoute::rigMotion(const RollPose& pose, double timeS, const RigInput& rate) const {
  const glm::dvec3 ratesRadPerS = rig_.ratesRadPerS({pose.contact - start_, pose.radiusM, timeS}, rate);
  const glm::dvec3 omega = angularVelocity(order_, pose.left.eulerRad, ratesRadPerS);
  return {rate.travelM, omega, slipVelocity(rate.travelM, omega, pose.radiusM)};
}

BallMotion RolledRoute::leftMotionAt(const RollPose& pose, double timeS) const {
  if (!scripted_) return rigMotion(pose, timeS, rateAt(timeS));
  const auto step = script()->stepAt(timeS);
  return step && pose.leftDefined ? motionOf(*step, 1 / timing_.fps) : BallMotion{};
}

BallMotion motionOf(const ScriptStep& step, double lengthS) {
  const glm::dvec3 velocity = step.dif / lengthS;
  const glm::dvec3 omega = step.floorAxis * step.turnRad / lengthS;
  return {velocity, omega, slipVelocity(velocity, omega, (step.r0 + step.r1) / 2)};
}

}  // namespace ballrig
