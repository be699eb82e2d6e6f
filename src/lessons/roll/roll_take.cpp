#include "lessons/roll/roll_take.h"

#include <utility>

#include "lessons/roll/roll_drawing.h"
#include "lessons/roll/roll_ghosts.h"
#include "lessons/roll/roll_overlays.h"
#include "math/rotation.h"
#include "scene/rings.h"

namespace ballrig {

namespace {

std::vector<double> homecomingsOf(const BallPath& path, double endS) {
  const glm::dvec3 home = path.positionM.valueAt(0);
  std::vector<double> timesS;
  bool away = false;
  for (const Keyframe& key : path.positionM.keys()) {
    if (key.timeS <= 0 || key.timeS > endS) continue;
    const double radii = glm::distance(key.value, home) / path.radiusM.valueAt(key.timeS).x;
    if (radii < kSameSpotRadii && std::exchange(away, false)) timesS.push_back(key.timeS);
    away = away || radii > 5 * kSameSpotRadii;
  }
  return timesS;
}

void addExtent(std::vector<Sphere>& spheres, const RolledRoute& route, double endS, double radii) {
  constexpr int kSamples = 256;
  for (int i = 0; i <= kSamples; ++i) {
    const double timeS = endS * i / kSamples;
    const double radiusM = route.path().radiusM.valueAt(timeS).x;
    spheres.push_back({route.path().positionM.valueAt(timeS) + radiusM * kUp, radii * radiusM});
  }
  for (const glm::dvec3& point : route.floorPath().points()) spheres.push_back({point, 0});
}

}  // namespace

RollTake::RollTake(const Document& document, Assets& assets, const std::stop_token& stop)
    : Take(document),
      route_(document, "position", palette::kPath, stop),
      texture_(assets.imageOr("checker", document, "texture", warnings_)),
      homecomingsS_(homecomingsOf(route_.path(), timing().endS())) {
  if (document.has("compare_position"))
    secondRoute_.emplace(document, "compare_position", palette::kOther, stop);
  frames_.reserve(timing().lastFrame() + 1);
  RollPose pose;
  for (std::size_t frame = 0; frame <= timing().lastFrame(); ++frame) {
    if (stop.stop_requested()) throw Cancelled();
    const double timeS = timing().timeOf(frame);
    pose = route_.poseAfter(pose, timeS);
    frames_.push_back({pose.left, pose.right});
    if (pose.leftDefined) errorsDeg_.push_back(static_cast<float>(degreesBetween(pose.left, pose.right)));
    if (secondRoute_)
      secondFrames_.push_back(
          withSignOf(secondRoute_->trueRotationAt(timeS), frame == 0 ? kNoRotation : secondFrames_.back()));
  }
}

RollPose RollTake::poseAt(double timeS) const {
  const Frame& before = frames_[timing().frameAt(timeS)];
  return route_.poseAfter({.left = before.left, .right = before.right}, timeS);
}

glm::dquat RollTake::secondRotationAt(const RolledRoute& second, double timeS) const {
  return withSignOf(second.trueRotationAt(timeS), secondFrames_[timing().frameAt(timeS)]);
}

std::vector<Node> RollTake::nodesAt(double timeS, Side side) const {
  return rollNodes(poseAt(timeS), side, texture_);
}

std::shared_ptr<const Moment> RollTake::carried(double timeS, const Carry& carry) const {
  const std::span<const TimedPoint> trail = carry.points;
  RollInstant instant{.timeS = timeS, .pose = poseAt(carry.startS), .trailStartS = carry.startS};
  RollPose& pose = instant.pose;
  for (const TimedPoint& point : trail) {
    const double arrivesS = std::min(carry.startS + point.timeS, timeS);
    if (&point == &trail.back()) instant.dragStep = route_.dragStep(pose, point.position, arrivesS);
    pose = route_.dragged(pose, point.position, arrivesS);
    instant.trail.push_back(point.position);
  }
  if (timeS > carry.startS) pose = route_.dragged(pose, pose.contact, timeS);
  instant.errorDeg = degreesBetween(pose.left, pose.right);

  const glm::dvec3 velocity = trail.empty() ? route_.rateAt(timeS).travelM : velocityAtTip(trail);
  instant.right = {velocity, glm::cross(kUp, velocity) / pose.radiusM};
  if (trail.empty()) {
    instant.left = route_.leftMotionAt(pose, timeS);
  } else if (route_.scripted()) {
    instant.left = motionOf(route_.dragStep(pose, pose.contact + velocity, timeS), 1);
  } else {
    instant.left = route_.rigMotion(pose, timeS, {velocity});
  }
  return std::make_shared<const RollMoment>(shared_from_this(), std::move(instant));
}

std::vector<RateError> RollTake::scriptErrors() const {
  return *scriptErrors_(route_.mistakes(), [&] {
    constexpr double kLongestS = 10;
    constexpr double kMostSteps = 5000;
    const double endS = std::min(timing().durationS, kLongestS);
    ScriptMistakes guarded = route_.mistakes();
    guarded.noGuard = false;
    std::vector<RateError> errors;
    try {
      if (estimateRollSteps(route_.path(), endS) > kMostSteps) return errors;
      for (const double fps : {12, 24, 30, 60, 120})
        errors.push_back({fps, glm::degrees(worstScriptErrorRad(route_.path(), {fps, endS}, guarded))});
    } catch (const InputError&) {
      errors.clear();  // Too sudden to follow exactly, which a scene with per-frame stepping may be.
    }
    return errors;
  });
}

std::vector<Sphere> RollTake::extent(const View& view) const {
  std::vector<Sphere> spheres;
  const double radii = view.shows(kRingsOverlay) || view.shows(kAxesOverlay) ? 1.05 * kOuterRingRadii : 1.15;
  addExtent(spheres, route_, timing().endS(), radii);
  // A ball with nowhere to go still needs room to be dragged in.
  const Sphere first = spheres.front();
  spheres.push_back({first.centre, 1.6 * first.radiusM});
  if (secondRoute_) addExtent(spheres, *secondRoute_, timing().endS(), radii);
  for (const Sphere& ghost : ghostsAside(*this, view))
    spheres.push_back({ghost.centre, radii * ghost.radiusM});
  return spheres;
}

std::string RollTake::methodText(Side side) const {
  return side == Side::Left && route_.scripted() ? "roll.script" : Take::methodText(side);
}

std::vector<std::string> RollTake::columns() const {
  std::vector<std::string> names = attitudeColumns();
  names.insert(names.begin(), {"x", "y", "z", "radius"});
  names.insert(names.end(), {"euler_slip", "lock_deg"});
  if (route_.scripted()) names.emplace_back("left_defined");
  if (secondRoute_)
    names.insert(names.end(), {"compare_x", "compare_y", "compare_qw", "compare_qx", "compare_qy",
                               "compare_qz", "compare_deg"});
  return names;
}

std::vector<double> RollTake::row(double timeS) const {
  const RollPose pose = poseAt(timeS);
  const glm::dvec3 centre = pose.ball().centre;
  std::vector<double> values = attitudeRow(pose.left, pose.right);
  values.insert(values.begin(), {centre.x, centre.y, centre.z, pose.radiusM});
  values.insert(values.end(), {glm::length(route_.leftMotionAt(pose, timeS).slipMPerS),
                               glm::degrees(lockDistanceRad(route_.order(), pose.left.eulerRad))});
  if (route_.scripted()) values.push_back(pose.leftDefined ? 1 : 0);
  if (secondRoute_) {
    const glm::dvec3 place = secondRoute_->path().positionM.valueAt(timeS);
    const glm::dquat q = secondRotationAt(*secondRoute_, timeS);
    values.insert(values.end(), {place.x, place.y, q.w, q.x, q.y, q.z,
                                 glm::degrees(angleBetweenRad(q, pose.right.parentFromBody))});
  }
  return values;
}

}  // namespace ballrig
