#include "lessons/roll/roll_drawing.h"

#include <cmath>

#include "base/strings.h"
#include "lessons/roll/contact_trace.h"
#include "lessons/roll/roll_take.h"
#include "scene/rings.h"

namespace ballrig {

namespace {

constexpr std::size_t kFloorNode = 0;

Node ballNode(std::string name, const Sphere& ball, const glm::dquat& floorFromBall, BallShape shape) {
  glm::dmat4 placement(glm::mat3_cast(floorFromBall) * ball.radiusM);
  placement[3] = glm::dvec4(ball.centre, 1);
  return {std::move(name), kFloorNode, placement, std::move(shape)};
}

void addSlip(Scene& scene, const RollInstant& instant, const Camera& camera) {
  const double speedMPerS = glm::length(instant.slipMPerS);
  const RollPose& pose = instant.pose;
  const double radiiPerS = speedMPerS / pose.radiusM;
  if (radiiPerS < 0.005) return;
  // A small slip must be seen, and a flick's must stay in the pane.
  const double lengthM = 2.1 * pose.radiusM * std::sqrt(radiiPerS / (radiiPerS + 1.5));
  const glm::dvec3 tip = pose.contact + instant.slipMPerS * (lengthM / speedMPerS);
  scene.lines.push_back({.points = {pose.contact, tip},
                         .colour = palette::kWarning,
                         .widthPx = 4.5,
                         .style = LineStyle::OnTop,
                         .arrowHead = true,
                         .outlined = true});
  const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(speedMPerS))), 0, 6);
  scene.lines.push_back({{pose.contact}, palette::kWarning, 10, LineStyle::OnTop});
  // The number goes in front of the ball, clear of it and of the arrow, wherever that points.
  const glm::dvec3 inFront = glm::cross(camera.worldFromView()[0], kUp);
  const double clearM = std::max(1.3 * pose.radiusM, glm::dot(tip - pose.contact, inFront));
  scene.labels.push_back({.position = pose.contact + clearM * inFront,
                          .owner = pose.contact,
                          .text = {"roll.slip", {fixed(speedMPerS, decimals)}},
                          .colour = palette::kWarning,

                          .help = "overlay.slip.help"});
}

/// The ghost's are dashed, and need no letters.
void addBodyAxes(Scene& scene, const Sphere& ball, const glm::dquat& floorFromBall, bool ghost,
                 const Camera& camera) {
  const glm::dvec3 eye = camera.eye();
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 spoke = floorFromBall * unitAxis(axis) * ball.radiusM;
    const glm::dvec3 tip = ball.centre + 1.85 * spoke;
    scene.lines.push_back({.points = {ball.centre + spoke, tip},
                           .colour = palette::axis(axis),
                           .widthPx = 3.5,
                           .dashPx = ghost ? 9.0 : 0.0,
                           .arrowHead = true});
    const auto blockedM = distanceToSphere({eye, glm::normalize(tip - eye)}, ball);
    if (ghost || (blockedM && *blockedM < glm::distance(eye, tip))) continue;
    scene.labels.push_back({.position = tip,
                            .owner = ball.centre,
                            .text = {"plain", {std::string(1, static_cast<char>('x' + axis))}},
                            .colour = palette::axis(axis),

                            .help = "overlay.axes.help"});
  }
}

void addTrace(Scene& scene, const RollTake& take, const RollInstant& instant, Side side) {
  const Sphere ball = instant.pose.ball();
  std::vector<glm::dvec3> points = contactTrace(take, instant, side);
  for (glm::dvec3& point : points)
    point = ball.centre + instant.pose.turn(side).floorFromBall * point * ball.radiusM;
  scene.lines.push_back(
      {.points = std::move(points), .colour = palette::kAccent, .widthPx = 3, .outlined = true});
}

}  // namespace

std::vector<Node> rollNodes(const RollPose& pose, Side side, const std::shared_ptr<const Image>& texture) {
  const bool left = side == Side::Left;
  return {
      {.name = left ? "EulerFloor" : "QuaternionFloor"},
      ballNode(left ? "EulerBall" : "QuaternionBall", pose.ball(), pose.turn(side).floorFromBall, {texture})};
}

Scene drawRoll(const RollTake& take, const RollInstant& instant, Side side, const View& view,
               const Selection& selection) {
  const bool left = side == Side::Left;
  const Sphere ball = instant.pose.ball();
  const BallTurn& turn = instant.pose.turn(side);
  const Camera camera = view.camera.value_or(Camera());
  const char* rightMethod = take.stepping() == Stepping::Exact ? "roll.right.exact" : "roll.right.per_frame";

  Scene scene{.title = {left ? "roll.left.title" : "roll.right.title"},
              .subtitle = {left ? "roll.left.method" : rightMethod}};
  scene.nodes = rollNodes(instant.pose, side, take.texture());
  scene.handles.push_back({"position", std::nullopt, ball});

  if (view.shows(kPathOverlay)) {
    take.floorPath().addTo(scene, instant.trailStartS, selection, camera);
    if (view.shows(kTicksOverlay)) take.floorPath().addTicks(scene, instant.timeS, take.timing());
  }
  if (!instant.trail.empty()) scene.lines.push_back({instant.trail, palette::kAccent, 4});
  if (view.shows(kRingsOverlay)) {
    addRings(scene, {ball, take.order(), turn.eulerRad, left ? RingRole::Driving : RingRole::Reporting},
             camera);
  }
  if (view.shows(kTraceOverlay)) addTrace(scene, take, instant, side);
  if (view.shows(kAxesOverlay)) addBodyAxes(scene, ball, turn.floorFromBall, false, camera);
  if (left && view.shows(kSlipOverlay)) addSlip(scene, instant, camera);
  if (left && view.shows(kGhostOverlay)) {
    const glm::dquat& truth = instant.pose.right.floorFromBall;
    scene.nodes.push_back(
        ballNode("Ghost", {ball.centre, 1.06 * ball.radiusM}, truth, {take.texture(), 0.4F}));
    if (view.shows(kAxesOverlay)) addBodyAxes(scene, ball, truth, true, camera);
  }
  return scene;
}

}  // namespace ballrig
