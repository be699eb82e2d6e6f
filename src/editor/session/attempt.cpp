#include "editor/session/attempt.h"

#include <algorithm>

#include "editor/drag/drag.h"
#include "editor/session/view_commands.h"
#include "lessons/roll/roll_lesson.h"
#include "roll/euler.h"

namespace ballrig {

namespace {

/// Generous, since the floor is foreshortened: a ball that is a radius too deep still looks to be on target.
constexpr double kTargetReachRadii = 1.15;
constexpr double kLockReachRad = 14 * kPi / 180;
/// As a fraction of the scene's duration.
constexpr double kTimeReach = 0.05;
constexpr double kHintSpeedRadiiPerS = 4;

}  // namespace

Attempt::Attempt(Editor& editor, Goal goal) : editor_(editor), goal_(std::move(goal)) {
  if (goal_.kind == GoalKind::Scrub) wantedTimeS_ = goal_.toS ? *goal_.toS : worstTimeS(editor.take());
  editor.refresh({});
  update(true, 0);
}

void Attempt::update(bool pointerDown, double elapsedS) {
  const bool held = pointerDown || editor_.preview.cameraHeld;
  if (goal_.rollsBall()) ball_ = ballFromHome(editor_.take(), editor_.snapshot());
  if (met_ || editor_.preview.easing()) return;
  switch (goal_.kind) {
    case GoalKind::Roll:
      met_ = ball_ && judgeRoll(*ball_, held);
      break;
    case GoalKind::Switch:
      seen_.insert(editor_.view.panes);
      met_ = seen_.contains(Panes::Left) && seen_.contains(Panes::Right);
      break;
    case GoalKind::Scrub:
      met_ = !held && judgeScrub();
      break;
    case GoalKind::Lock:
      met_ = !held && judgeLock();
      break;
    case GoalKind::Pose:
      met_ = ball_ && judgePose(*ball_, held, elapsedS);
      break;
  }
  if (!met_) return;
  ahead_.clear();
  if (editor_.tools.board) editor_.tools.board->hint.clear();
}

void Attempt::replaceTrail(const Route& points) {
  Stroke straight(editor_.preview.stroke().points().front().position);
  for (const glm::dvec3& point : points) straight.addCorner(point);
  editor_.preview.easeToStroke(straight);
}

bool Attempt::judgeRoll(const BallFromHome& ball, bool held) {
  ahead_ = ball.toRadii(goal_.throughM);
  const std::optional<Trail>& trail = editor_.preview.trail();
  if (!trail || trail->parameter != roll_keys::kPosition.name || ahead_.empty()) return false;
  // The ball need only pass each target but the last, where it must stop.
  for (const TimedPoint& point : trail->stroke.points()) {
    if (ahead_.size() > 1 && glm::distance(ball.toRadii(point.position), ahead_.front()) < kTargetReachRadii)
      ahead_.erase(ahead_.begin());
  }
  if (held || ahead_.size() > 1 || glm::distance(ball.now.placeRadii, ahead_.front()) > kTargetReachRadii)
    return false;
  replaceTrail(goal_.throughM);
  return true;
}

bool Attempt::judgeScrub() {
  const Timing& timing = editor_.playback.timing();
  if (editor_.playback.playing() || std::abs(editor_.timeS() - wantedTimeS_) > kTimeReach * timing.endS())
    return false;
  stopAt(editor_, wantedTimeS_);
  return true;
}

bool Attempt::judgeLock() {
  const auto anglesRad = leftAnglesRad(editor_.take(), editor_.snapshot());
  if (!anglesRad || editor_.playback.playing()) return false;
  const EulerOrder order = EulerOrder::named(editor_.document()[common_keys::kEulerOrder]);
  if (lockDistanceRad(order, *anglesRad) > kLockReachRad) return false;
  if (const auto& trail = editor_.preview.trail();
      trail && editor_.document().schema()[trail->parameter].isAngle()) {
    glm::dvec3 lockedDeg = trail->stroke.tip().position;
    lockedDeg[order.middle] = 90 * std::round(lockedDeg[order.middle] / 90);
    replaceTrail({lockedDeg});
  }
  return true;
}

std::size_t Attempt::moves() const {
  const std::optional<Trail>& trail = editor_.preview.trail();
  if (!trail) return 0;
  Route line(trail->stroke.points().size());
  std::ranges::transform(trail->stroke.points(), line.begin(), &TimedPoint::position);
  return countMoves(line);
}

void Attempt::help() {
  hinted_ = true;
  if (!ahead_.empty()) rollingToRadii_ = ahead_.front();
}

void Attempt::keepHintTrue(const RolledBall& ball) {
  if (ahead_.size() > 1 && glm::distance(ball.placeRadii, ahead_.front()) < 1e-6)
    ahead_.erase(ahead_.begin());
  if (ahead_.empty() || missRad(ball, ahead_, goal_.wantedTurn()) > kPoseReachRad / 4)
    ahead_ = routeHome(ball, goal_.wantedTurn());
}

bool Attempt::judgePose(const BallFromHome& ball, bool held, double elapsedS) {
  if (editor_.preview.cameraHeld) rollingToRadii_.reset();
  if (rollingToRadii_) {
    const glm::dvec3 leftRadii = *rollingToRadii_ - ball.now.placeRadii;
    // The frame after a rest is late, and must not finish the move at once.
    const double stepRadii = kHintSpeedRadiiPerS * std::min(elapsedS, 0.1);
    const bool arrives = glm::length(leftRadii) <= stepRadii;
    strokeOf(editor_, roll_keys::kPosition, {})
        .addCorner(ball.toM(arrives ? *rollingToRadii_
                                    : ball.now.placeRadii + stepRadii * glm::normalize(leftRadii)));
    if (arrives) rollingToRadii_.reset();
    return false;
  }
  if (hinted_ && !editor_.preview.cameraHeld) keepHintTrue(ball.now);
  editor_.tools.board = MoveBoard{ball.homeM, ball.radiusM, ahead_};
  return !held && editor_.preview.trail() && ball.isHome() &&
         missRad(ball.now, {}, goal_.wantedTurn()) < kPoseReachRad;
}

}  // namespace ballrig
