#include "ui/course/attempt_view.h"

#include <algorithm>

#include "base/strings.h"
#include "course/goal_marks.h"

namespace ballrig {

namespace {

Message poseInWords(const Attempt& attempt) {
  if (attempt.met()) return {"tour.pose.solved"};
  const glm::dquat& turn = attempt.ball().value().now.turn;
  if ((turn * kUp).z < std::cos(kPoseReachRad)) return {"tour.pose.tipped"};
  const double offRad = missRad({{}, turn}, {}, attempt.goal().wantedTurn());
  if (offRad < kPoseReachRad) return {"tour.pose.away"};
  return {"tour.pose.off", {fixed(glm::degrees(offRad), 0)}};
}

/// The way to the next target or corner of the hint, in presses of the arrows. Empty if there is none.
std::string wayInWords(const Attempt& attempt, const Language& language) {
  if (attempt.ahead().empty()) return "";
  const glm::dvec3 presses = (attempt.ahead().front() - attempt.ball().value().now.placeRadii) / (kPi / 8);
  return language({"tour.way",
                   {fixed(std::abs(presses.x), 0), language(presses.x < 0 ? "key.left" : "key.right"),
                    fixed(std::abs(presses.y), 0), language(presses.y < 0 ? "key.down" : "key.up")}});
}

}  // namespace

void keepGoalInView(Editor& editor, Stage& stage, const Attempt& attempt, bool fresh) {
  if (!attempt.ball()) return;
  const BallFromHome& ball = *attempt.ball();
  const StagedPane& pane = stage.panes.front();
  const std::vector<Sphere> spheres = goalExtent(pane.scene, attempt.goal(), ball);
  // The margins are for the titles above, and a verdict or a note below.
  const auto retreatM = [&](const Camera& camera, const glm::dvec2& marginPx) {
    double mostM = 0;
    for (const Sphere& sphere : spheres)
      mostM = std::max(mostM, pane.projection.through(camera).retreatToShowM(sphere, stage.scale * marginPx));
    return mostM;
  };
  Camera camera = editor.camera();
  const bool lost = !attempt.met() && !editor.preview.cameraHeld && !editor.cameraMotion.goal() &&
                    retreatM(camera, {0, 0}) > 0;
  if (!fresh && !lost) return;
  const Bounds bounds = boundsOf(spheres);
  camera = camera.closeTo({(bounds.low + bounds.high) / 2.0, ball.radiusM}, 0.4);
  camera.distanceM += retreatM(camera, {6, std::min(44.0, pane.projection.pane().size.y / 8)});
  editor.view.follow = false;
  if (!fresh) return editor.cameraMotion.glideTo(editor, camera);
  editor.view.camera = camera;
  for (StagedPane& each : stage.panes) each.projection = each.projection.through(camera);
}

void showAttempt(const Panel& panel, Stage& stage, const Attempt& attempt) {
  if (!attempt.ball()) return;
  for (StagedPane& pane : stage.panes) {
    addGoalMarks(pane.scene, attempt.goal(), *attempt.ball(), attempt.ahead(), pane.projection.camera());
    // A finger that misses the ball must not take a key of the path.
    std::erase_if(pane.scene.handles, [](const Handle& handle) { return handle.keyTimeS.has_value(); });
    pane.scene.paths.clear();
  }
  panel.widgets.say("tour.way", wayInWords(attempt, panel.language), stage.area);
  if (attempt.goal().kind != GoalKind::Pose) return;
  // How far apart the two balls are is no part of the puzzle.
  stage.showsDifference = false;
  const Panes panes = panel.editor.view.panes;
  if (shows(panes, Side::Left) && attempt.ball()->isHome() && attempt.moves() > 0 &&
      attempt.ball()->leftUnturned)
    stage.panes.front().scene.notes.push_back({{"tour.euler_home"}, "tour.euler_home.help", true});
  const Message status{"tour.moves", {attempt.moves(), Argument::nested(poseInWords(attempt))}};
  if (shows(panes, Side::Right)) stage.panes.back().scene.notes.push_back({status, "tour.moves.help"});
  const glm::dvec3 spots = attempt.ball()->now.placeRadii / kSpotSpacingRadii;
  panel.widgets.say(
      "tour.place",
      panel.language({"tour.place", {Argument::nested(status), fixed(spots.x, 2), fixed(spots.y, 2)}}),
      stage.area);
}

}  // namespace ballrig
