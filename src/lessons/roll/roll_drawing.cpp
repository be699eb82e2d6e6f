#include "lessons/roll/roll_drawing.h"

#include <fmt/format.h>
#include <cmath>

#include "base/strings.h"
#include "lessons/roll/contact_trace.h"
#include "lessons/roll/roll_arrows.h"
#include "lessons/roll/roll_ghosts.h"
#include "lessons/roll/roll_overlays.h"
#include "lessons/roll/roll_take.h"
#include "lessons/roll/script_inspector.h"
#include "scene/rings.h"

namespace ballrig {

namespace {

constexpr std::size_t kFloorNode = 0;

Scene titled(const RollTake& take, Side side) {
  if (side == Side::Right)
    return {{"roll.right.title"},
            {take.document().text("stepping") == "exact" ? "roll.right.exact" : "roll.right.per_frame"}};
  if (!take.route().scripted()) return {{"roll.left.title"}, {"roll.left.method"}};
  std::vector<std::string> made;
  for (const auto& mistake : mistakeKeys()) {
    if (take.route().mistakes().*mistake.second) made.push_back("parameter." + mistake.first);
  }
  if (made.size() == 1) return {{"roll.script.title"}, {made.front()}};
  return {{"roll.script.title"},
          {made.empty() ? "roll.right.per_frame" : "roll.script.mistakes", {made.size()}}};
}

void addTrace(Scene& scene, const RollTake& take, const RollInstant& instant, Side side) {
  const Sphere ball = instant.pose.ball();
  std::vector<glm::dvec3> points = contactTrace(take, instant, side);
  for (glm::dvec3& point : points)
    point = ball.centre + instant.pose.turn(side).parentFromBody * point * ball.radiusM;
  scene.lines.push_back(
      {.points = std::move(points), .colour = palette::kAccent, .widthPx = 3, .outlined = true});
}

/// The angles that are not zero over the ball, and what they are made from under it.
void addOdometer(Scene& scene, const RollTake& take, const RollPose& pose, Side side, const Camera& camera) {
  const Sphere ball = pose.ball();
  std::vector<std::string> angles;
  for (int axis = 0; axis < 3; ++axis) {
    const std::string degrees = fixed(glm::degrees(pose.turn(side).eulerRad[axis]), 0);
    if (degrees != "0") angles.push_back(fmt::format("{} {}°", axisLetter(axis), degrees));
  }
  scene.labels.push_back({ball.centre + 1.3 * ball.radiusM * camera.worldFromView()[1],
                          ball.centre,
                          {"plain", {angles.empty() ? "0°" : listed(angles)}},
                          palette::kText,
                          false,
                          "overlay.odometer.help"});
  scene.notes.push_back(
      {{"roll.odometer",
        {fixed(glm::distance(pose.contact, take.route().start()), 2), fixed(pose.radiusM, 2)}},
       "overlay.odometer.help"});
}

void showAsUndefined(Scene& scene, const RollTake& take, const Sphere& ball) {
  std::get<BallShape>(scene.nodes.back().shape).opacity = 0.12F;
  scene.labels.push_back(
      {ball.centre, ball.centre, {"undefined"}, palette::kWarning, false, "parameter.script_no_guard.help"});
  scene.notes.push_back({{"roll.divided_by_zero", {take.route().script()->brokenFrame().value_or(0)}},
                         "parameter.script_no_guard.help",
                         true});
}

void addMarksOnBall(Scene& scene, const RollTake& take, const RollInstant& instant, Side side,
                    const View& view) {
  const bool left = side == Side::Left;
  const RollPose& pose = instant.pose;
  const Camera camera = view.camera.value_or(Camera());
  const BallMotion& motion = left ? instant.left : instant.right;
  const bool driven = left && !take.route().scripted();
  if (view.shows(kRingsOverlay))
    addRings(scene,
             {pose.ball(), take.route().order(), pose.turn(side).eulerRad,
              driven ? RingRole::Driving : RingRole::Reporting},
             camera);
  if (view.shows(kOdometerOverlay)) addOdometer(scene, take, pose, side, camera);
  if (view.shows(kTraceOverlay)) addTrace(scene, take, instant, side);
  if (view.shows(kAxesOverlay))
    addBodyAxes(scene, pose.ball(), pose.turn(side).parentFromBody, false, camera);
  if (view.shows(kVectorsOverlay)) addMotion(scene, pose, motion);
  if (view.shows(kVectorsOverlay) || view.shows(kSlipOverlay))
    addSlip(scene, pose, motion, camera, view.shows(kVectorsOverlay));
  // On the ball that the script turns, or on the only one that is shown.
  if (left == take.route().scripted() || view.panes != Panes::Both) addScriptLine(scene, take, instant, view);
}

}  // namespace

Node ballNode(std::string name, const Sphere& ball, const glm::dquat& floorFromBall, BallShape shape) {
  glm::dmat4 placement(glm::mat3_cast(floorFromBall) * ball.radiusM);
  placement[3] = glm::dvec4(ball.centre, 1);
  return {std::move(name), kFloorNode, placement, std::move(shape)};
}

std::vector<Node> rollNodes(const RollPose& pose, Side side, const std::shared_ptr<const Image>& texture) {
  const bool left = side == Side::Left;
  return {{.name = left ? "EulerFloor" : "QuaternionFloor"},
          ballNode(left ? "EulerBall" : "QuaternionBall", pose.ball(), pose.turn(side).parentFromBody,
                   {texture})};
}

Scene drawRoll(const RollTake& take, const RollInstant& instant, Side side, const View& view,
               const Selection& selection) {
  const bool left = side == Side::Left;
  const RollPose& pose = instant.pose;
  const Camera camera = view.camera.value_or(Camera());
  Scene scene = titled(take, side);
  scene.nodes = rollNodes(pose, side, take.texture());
  scene.handles.push_back({"position", std::nullopt, pose.ball()});

  if (view.shows(kPathOverlay)) {
    take.route().floorPath().addTo(scene, instant.trailStartS, selection, camera);
    if (view.shows(kTicksOverlay)) take.route().floorPath().addTicks(scene, instant.timeS, take.timing());
  }
  if (!instant.trail.empty()) scene.lines.push_back({instant.trail, palette::kAccent, 4});
  if (left && !pose.leftDefined) {
    showAsUndefined(scene, take, pose.ball());
  } else {
    addMarksOnBall(scene, take, instant, side, view);
  }
  addGhosts(scene, take, instant, side, view, selection);

  if (!left || take.route().scripted()) return scene;
  if (view.shows(kLockLinesOverlay)) take.survey().addLockLines(scene, pose, instant.timeS, camera);
  if (view.shows(kSlipMapOverlay)) {
    const auto headingRad = view.shows(kHeadingOverlay)
                                ? std::optional(glm::radians(view.angleDeg(kHeadingOverlay)))
                                : std::nullopt;
    take.survey().addSlipMap(scene, pose, instant.timeS, camera, headingRad);
  }
  return scene;
}

}  // namespace ballrig
