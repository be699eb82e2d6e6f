#include "lessons/roll/model/rolled_route.h"

#include "base/error.h"
#include "lessons/roll/model/roll_driver.h"
#include "lessons/roll/roll_keys.h"
#include "motion/rolling/two_methods.h"

namespace ballrig {

namespace {

/// In sizes of the ball, for one report of the pointer.
constexpr double kLongestExactDrag = 8;

ScriptMistakes mistakesOf(const Document& document) {
  ScriptMistakes mistakes;
  for (const auto& mistake : mistakeKeys()) mistakes.*mistake.second = document[mistake.first];
  return mistakes;
}

DrivenPath drivenBy(const std::optional<Driver>& driver, const Document& document, TrackKey key,
                    const std::stop_token& stop) {
  if (!driver) return {document[key], {}, {}};
  StepBudget budget("error.driver_budget", roll_keys::kDriver, stop);
  return drive(*driver, startOf(document), document.timing().endS(), budget);
}

/// `key` is what to blame for a roll that is too long.
std::variant<BakedRoll, SurfaceRoll> baked(const SurfacePath& path, bool plain, const Document& document,
                                           const std::string& key, const std::stop_token& stop) {
  const bool exact = document[roll_keys::kStepping] == "exact";
  if (exact && !plain) {
    StepBudget budget("error.surface_budget",
                      std::string(path.floor.isLevel() ? roll_keys::kShape.name : roll_keys::kSurface.name),
                      stop);
    return SurfaceRoll(path, kNoRotation, document.timing().endS(), budget);
  }
  try {
    return BakedRoll(path.path, document.timing(), exact ? Stepping::Exact : Stepping::PerFrame, stop);
  } catch (const InputError& error) {
    throw error.atKey(key);
  }
}

Track line(const glm::dvec3& from, const glm::dvec3& to) {
  return Track({{0, from, Interpolation::Linear}, {1, to}});
}

}  // namespace

std::vector<std::pair<SwitchKey, bool ScriptMistakes::*>> mistakeKeys() {
  return {{roll_keys::kScriptWrongSide, &ScriptMistakes::wrongSide},
          {roll_keys::kScriptCrossReversed, &ScriptMistakes::crossReversed},
          {roll_keys::kScriptDegrees, &ScriptMistakes::degrees},
          {roll_keys::kScriptEndRadius, &ScriptMistakes::endRadius},
          {roll_keys::kScriptNoGuard, &ScriptMistakes::noGuard}};
}

RolledRoute::RolledRoute(const Document& document, TrackKey key, const Colour& colour,
                         const std::stop_token& stop)
    : timing_(document.timing()),
      driver_(key.name == roll_keys::kPosition ? driverOf(document) : std::nullopt),
      driven_(drivenBy(driver_, document, key, stop)),
      path_{{driven_.positionM, document[roll_keys::kRadius]},
            document[roll_keys::kShape],
            HeightField(document[roll_keys::kSurface])},
      plain_(path_.floor.isLevel() && path_.shape == Track(glm::dvec3(1))),
      start_(driven_.positionM.valueAt(0)),
      order_(EulerOrder::named(document[common_keys::kEulerOrder])),
      rig_({document[roll_keys::kExpressions[0]], document[roll_keys::kExpressions[1]],
            document[roll_keys::kExpressions[2]]},
           {roll_keys::kExpressions[0], roll_keys::kExpressions[1], roll_keys::kExpressions[2]}),
      scripted_(document[roll_keys::kLeftMethod] == "script"),
      mistakes_(scripted_ ? mistakesOf(document) : ScriptMistakes{}),
      roll_(baked(path_, plain_, document, std::string(driver_ ? roll_keys::kDriver.name : key.name), stop)),
      floorPath_(key, driven_.positionM, colour, driver_ ? 3 : 48) {}

glm::dquat RolledRoute::trueRotationAt(double timeS) const {
  return std::visit([&](const auto& roll) { return roll.floorFromBall(timeS); }, roll_);
}

RollPose RolledRoute::rested(RollPose pose) const {
  StepBudget budget("error.surface_budget", roll_keys::kSurface);
  const bool round = pose.shape.x == pose.shape.y && pose.shape.y == pose.shape.z;
  const auto restOf = [&](Side side) {
    return Footprint(path_.floor, pose.place, round ? Ellipsoid{pose.radiusM * pose.shape} : pose.body(side),
                     budget)
        .scan();
  };
  pose.rightContacts = restOf(Side::Right);
  pose.leftContacts = round ? pose.rightContacts : restOf(Side::Left);
  return pose;
}

RollPose RolledRoute::restingAt(double timeS, const glm::dquat& floorFromBall) const {
  return rested({path().positionM.valueAt(timeS),
                 path().radiusM.valueAt(timeS).x,
                 {floorFromBall},
                 {floorFromBall},
                 true,
                 path_.shape.valueAt(timeS)});
}

BallMotion RolledRoute::rightMotion(const RollPose& pose, const ImposedMotion& push) const {
  const glm::dvec3 velocity(push.velocityMPerS, 0);
  if (plain_) return {velocity, glm::cross(kUp, velocity) / pose.radiusM};
  return rollingMotion(pose.rightContacts, pose.body(Side::Right), push);
}

BallMotion RolledRoute::onRealFloor(const BallMotion& motion, const RollPose& pose,
                                    const glm::dvec3& growthMPerS) const {
  if (plain_) return motion;
  return forcedMotion(pose.contact(Side::Left), pose.body(Side::Left), {motion.velocityMPerS, growthMPerS},
                      motion.omegaRadPerS);
}

Energy RolledRoute::energyOf(const RollPose& pose, double timeS) const {
  return {Coasting::kineticEnergy(rightMotion(pose, path_.imposedAt(timeS)).velocityMPerS),
          -glm::dot(std::get<Coasting>(driver_.value().law).gravityAt(timeS), pose.ball().centre)};
}

std::shared_ptr<const ScriptedRoll> RolledRoute::script() const {
  return script_(mistakes_, [&] { return ScriptedRoll(path(), timing_, mistakes_); });
}

RollPose RolledRoute::poseAfter(const RollPose& before, double timeS) const {
  RollPose pose{path().positionM.valueAt(timeS), path().radiusM.valueAt(timeS).x};
  pose.shape = path_.shape.valueAt(timeS);
  pose.right = before.right.turnedTo(order_, trueRotationAt(timeS));
  if (scripted_) {
    const auto rule = script();
    pose.left = before.left.turnedTo(order_, rule->floorFromBall(timeS));
    pose.leftDefined = rule->definedAt(timeS);
  } else {
    pose.left = before.left.drivenTo(order_, rig_.anglesRad({pose.place - start_, pose.radiusM, timeS}));
  }
  return pose;
}

ScriptStep RolledRoute::dragStep(const RollPose& from, const glm::dvec3& place, double timeS) const {
  return scriptStep((scripted_ ? from.left : from.right).parentFromBody, from.place, from.radiusM, place,
                    path().radiusM.valueAt(timeS).x, mistakes_);
}

RollPose RolledRoute::dragged(const RollPose& from, const glm::dvec3& place, double timeS) const {
  RollPose pose{place,
                path().radiusM.valueAt(timeS).x,
                from.left,
                from.right,
                from.leftDefined,
                path_.shape.valueAt(timeS)};
  glm::dquat rolled =
      rollStep(from.right.parentFromBody, place - from.place, (from.radiusM + pose.radiusM) / 2);
  if (!plain_) {
    const SurfacePath step{{line(from.place, place), line({from.radiusM, 0, 0}, {pose.radiusM, 0, 0})},
                           line(from.shape, pose.shape),
                           path_.floor};
    // A flick of a speck cannot be followed by eye, and following it exactly would hold up the window.
    if (glm::distance(from.place, place) < kLongestExactDrag * pose.body(Side::Right).sizeM()) {
      StepBudget budget("error.surface_budget", roll_keys::kSurface);
      rolled = SurfaceRoll(step, from.right.parentFromBody, 1, budget).floorFromBall(1);
    }
  }
  pose.right = from.right.turnedTo(order_, glm::normalize(rolled));
  if (!scripted_)
    pose.left = from.left.drivenTo(order_, rig_.anglesRad({place - start_, pose.radiusM, timeS}));
  if (scripted_ && from.leftDefined)
    pose.left = from.left.turnedTo(order_, dragStep(from, place, timeS).rot1);
  return pose;
}

std::optional<glm::dquat> RolledRoute::leftRotationAt(double timeS) const {
  if (scripted_)
    return script()->definedAt(timeS) ? std::optional(script()->floorFromBall(timeS)) : std::nullopt;
  const auto anglesRad = rig_.anglesIfDefined(
      {path().positionM.valueAt(timeS) - start_, path().radiusM.valueAt(timeS).x, timeS});
  return anglesRad ? std::optional(fromEuler(order_, *anglesRad)) : std::nullopt;
}

RigInput RolledRoute::rateAt(double timeS) const {
  return {path().positionM.rateAt(timeS), path().radiusM.rateAt(timeS).x, 1};
}

BallMotion RolledRoute::rigMotion(const RollPose& pose, double timeS, const RigInput& rate) const {
  const glm::dvec3 ratesRadPerS = rig_.ratesRadPerS({pose.place - start_, pose.radiusM, timeS}, rate);
  const glm::dvec3 omega = angularVelocity(order_, pose.left.eulerRad, ratesRadPerS);
  return {rate.travelM, omega, slipVelocity(rate.travelM, omega, pose.radiusM)};
}

BallMotion RolledRoute::leftMotionAt(const RollPose& pose, double timeS) const {
  const glm::dvec3 growthMPerS = path_.imposedAt(timeS).growthMPerS;
  if (!scripted_) return onRealFloor(rigMotion(pose, timeS, rateAt(timeS)), pose, growthMPerS);
  const auto step = script()->stepAt(timeS);
  return step && pose.leftDefined ? onRealFloor(motionOf(*step, 1 / timing_.fps), pose, growthMPerS)
                                  : BallMotion{};
}

BallMotion motionOf(const ScriptStep& step, double lengthS) {
  const glm::dvec3 velocity = step.dif / lengthS;
  const glm::dvec3 omega = step.floorAxis * step.turnRad / lengthS;
  return {velocity, omega, slipVelocity(velocity, omega, (step.r0 + step.r1) / 2)};
}

}  // namespace ballrig
