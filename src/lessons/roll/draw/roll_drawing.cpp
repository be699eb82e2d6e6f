#include "lessons/roll/draw/roll_drawing.h"

#include <fmt/format.h>

#include "base/strings.h"
#include "lessons/drawing.h"
#include "lessons/roll/draw/contact_drawing.h"
#include "lessons/roll/draw/roll_arrows.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/roll_lesson.h"
#include "math/placement.h"
#include "scene/figures.h"
#include "scene/grab_points.h"
#include "scene/on_floor.h"
#include "scene/rings.h"
#include "scene/rotation_map.h"

namespace ballrig {

namespace {

constexpr std::size_t kFloorNode = 0;

Scene titled(const RollTake& take, Side side) {
  if (side == Side::Right)
    return {{"roll.right.title"},
            {take.document()[roll_keys::kStepping] == "exact" ? "roll.right.exact" : "roll.right.per_frame"}};
  return {take.route().left().info().title, take.route().left().info().subtitle};
}

void addTrace(Scene& scene, const RollTake& take, const RollInstant& instant, Side side) {
  const Ellipsoid body = instant.pose.body(side);
  std::vector<glm::dvec3> points = contactTrace(take, instant, side);
  for (glm::dvec3& point : points)
    point = instant.pose.ball(side).centre + body.floorFromBall * (point * body.semiAxesM);
  scene.lines.push_back(
      {.points = std::move(points), .colour = palette::kAccent, .widthPx = 3, .outlined = true});
}

/// Shows the non-zero Euler angles above the ball, and the distance and radius behind them in a note.
void addOdometer(Scene& scene, const RollTake& take, const RollPose& pose, Side side, const Camera& camera) {
  const Sphere ball = pose.ball(side);
  std::vector<std::string> angles;
  for (int axis = 0; axis < 3; ++axis) {
    const std::string degrees = fixed(glm::degrees(pose.attitude(side).eulerRad[axis]), 0);
    if (degrees != "0") angles.push_back(fmt::format("{} {}°", axisLetter(axis), degrees));
  }
  addLabel(scene, ball.centre + 1.3 * ball.radiusM * camera.worldFromView()[1], ball.centre,
           {"plain", {angles.empty() ? "0°" : listed(angles)}}, palette::kText, "overlay.odometer.help");
  scene.notes.push_back(
      {{"roll.odometer",
        {fixed(glm::distance(pose.position, take.route().start()), 2), fixed(pose.radiusM, 2)}},
       "overlay.odometer.help"});
}

void showAsUndefined(Scene& scene, const RollTake& take, const Sphere& ball) {
  std::get<BallShape>(scene.nodes.back().shape).opacity = 0.12F;
  addLabel(scene, ball.centre, ball.centre, {"undefined"}, palette::kWarning,
           "parameter.script_no_guard.help");
  scene.notes.push_back({take.route().left().info().failure, "parameter.script_no_guard.help", true});
}

/// Draws gimbal rings if Euler angles drive the ball, or else its current axis of rotation.
void addRingsOrAxis(const RollCanvas& canvas, const ContactHistory& history) {
  const RolledRoute& route = canvas.take.route();
  if (canvas.side == Side::Left && route.left().info().drivesRings)
    return addRings(canvas.scene,
                    {canvas.ball(), route.order(), canvas.instant.pose.left.eulerRad, RingRole::Driving},
                    canvas.camera);
  // A ball that has not moved yet shows the axis that it will start with, or else that of a move along X.
  glm::dvec3 omega = unitAxis(1);
  if (history.latest) {
    omega = history.latest->motion(canvas.side).omegaRadPerS;
  } else if (const auto first = canvas.take.samples().firstStep(); first && first->moves(canvas.side)) {
    omega = first->motion(canvas.side).omegaRadPerS;
  }
  if (glm::length(omega) > 0) addTurningAxis(canvas.scene, canvas.ball(), omega, canvas.camera);
}

void addFloorDecals(const RollCanvas& canvas, const ContactHistory& history) {
  Scene& scene = canvas.scene;
  const bool printed = canvas.view.shows(kPrintOverlay);
  if (printed)
    scene.decals.push_back(decalAlong(history.samples, canvas.side, scene.floor, canvas.take.texture()));
  if (canvas.view.shows(kSkidOverlay)) {
    FloorDecal& skid = scene.decals.emplace_back(decalAlong(history.samples, canvas.side, scene.floor));
    // Lighten the skids over a print, or they would hide how it smears.
    for (DecalVertex& vertex : skid.vertices) vertex.strength *= printed ? 0.7F : 1.0F;
  }
  std::erase_if(scene.decals, [](const FloorDecal& decal) { return decal.vertices.empty(); });
}

void addRotationMap(const RollCanvas& canvas, const ContactHistory& history) {
  std::vector<glm::dquat> path;
  for (const auto& sample : history.samples) path.push_back(sample->pose.floorFromBall(canvas.side));
  path.push_back(canvas.instant.pose.floorFromBall(canvas.side));
  canvas.scene.inset =
      std::make_shared<const Inset>(rotationMapInset(path, paneColour(canvas.side), canvas.camera));
}

void addMarksOnBall(const RollCanvas& canvas, const ContactHistory& history) {
  Scene& scene = canvas.scene;
  const RollTake& take = canvas.take;
  const View& view = canvas.view;
  const Side side = canvas.side;
  const RollPose& pose = canvas.instant.pose;
  const BallMotion& motion = side == Side::Left ? canvas.instant.left : canvas.instant.right;
  // Hidden while the floor's gizmo is shown, whose rings have the same colours.
  if (view.shows(kRingsOverlay) && !view.shows(kGizmoOverlay)) addRingsOrAxis(canvas, history);
  if (view.shows(kVerdictOverlay)) scene.verdict = canvas.instant.slip.verdict(side);
  if (view.shows(kContactOverlay))
    scene.inset = std::make_shared<const Inset>(contactInset(
        history.latest.value_or(ContactSample{.pose = pose}), side, take.texture(), canvas.camera.yawRad));
  if (view.shows(kRotationMapOverlay)) addRotationMap(canvas, history);
  if (view.shows(kOdometerOverlay)) addOdometer(scene, take, pose, side, canvas.camera);
  if (view.shows(kTraceOverlay)) addTrace(scene, take, canvas.instant, side);
  if (view.shows(kAxesOverlay))
    addBodyAxes(scene, canvas.ball().centre, pose.body(side), false, canvas.camera);
  if (view.shows(kVectorsOverlay)) addMotion(scene, canvas.ball(), motion);
  if (view.shows(kVectorsOverlay) || view.shows(kSlipOverlay))
    addSlip(scene, pose.contact(side), pose.radiusM, motion, canvas.camera, view.shows(kVectorsOverlay),
            view.shows(kVectorsOverlay) || !view.shows(kVerdictOverlay));
  addScriptValue(canvas);
}

void addBallHandle(const RollCanvas& canvas) {
  const RollInstant& instant = canvas.instant;
  Handle handle{
      .parameter = roll_keys::kPosition,
      .bounds = canvas.ball(),
      .constraint = PlaneConstraint{.floor = canvas.take.floor().mapAt(instant.floor, instant.pose.radiusM)}};
  if (canvas.take.route().driver()) {
    handle.parameter = roll_keys::kStart;
    handle.value = instant.pose.position;
    handle.role = HandleRole::Thrown;
    handle.velocityKey = roll_keys::kVelocity;
  }
  canvas.scene.handles.push_back(std::move(handle));
}

void addPaths(const RollCanvas& canvas, const Selection& selection) {
  const RollTake& take = canvas.take;
  const TrackPath& path = take.route().floorPath();
  const double timeS = canvas.instant.trailStartS;
  // While a driven ball is being dragged, the baked path no longer shows where it will go.
  if (take.route().driver() && !canvas.instant.trail.empty()) return;
  if (canvas.view.shows(kTicksOverlay)) path.addTicks(canvas.flat, canvas.instant.timeS, take.timing());
  if (!take.route().driver()) return path.addTo(canvas.flat, timeS, selection, canvas.camera);
  path.addLines(canvas.flat, timeS, canvas.camera);
  if (take.document()[roll_keys::kDriver] != "free")
    take.targetPath().addTo(canvas.flat, timeS, selection, canvas.camera);
}

void addExpressionMaps(const RollCanvas& canvas) {
  const View& view = canvas.view;
  const RollInstant& instant = canvas.instant;
  if (view.shows(kLockLinesOverlay))
    canvas.take.expressionMaps().addLockLines(canvas.flat, instant.pose, instant.timeS, canvas.camera);
  if (!view.shows(kSlipMapOverlay)) return;
  const auto headingRad = view.shows(kHeadingOverlay)
                              ? std::optional(glm::radians(view.angleDeg(kHeadingOverlay)))
                              : std::nullopt;
  canvas.take.expressionMaps().addSlipMap(canvas.scene, instant.pose, instant.timeS, canvas.camera,
                                          headingRad);
}

}  // namespace

Node ballNode(std::string name, const glm::dvec3& centreM, const Ellipsoid& body, BallShape shape) {
  return {std::move(name), kFloorNode, placedAt(scaledAxes(body.floorFromBall, body.semiAxesM), centreM),
          std::move(shape)};
}

std::vector<Node> rollNodes(const RollTake& take, const RollPose& pose, const FloorPose& floor,
                            FloorShape shape, Side side) {
  const std::string method = side == Side::Left ? "Euler" : "Quaternion";
  std::vector<Node> nodes{{method + "Floor", {}, floor.worldFromFloor(), std::move(shape)}};
  if (const auto& walls = take.floor().wallMesh())
    nodes.push_back({method + "Walls", kFloorNode, glm::dmat4(1), MeshShape{walls, true}});
  nodes.push_back(ballNode(method + "Ball", pose.ball(side).centre, pose.body(side), {take.texture()}));
  return nodes;
}

Scene drawRoll(const RollTake& take, const RollInstant& instant, Side side, const View& view,
               const Selection& selection) {
  const RollPose& pose = instant.pose;
  Scene scene = titled(take, side);
  Scene flat;
  scene.floor = take.floor().mapAt(instant.floor);
  scene.ground = {pose.contact(side).pointM, pose.contact(side).normal};
  const Camera camera = cameraOnFloor(view.camera.value_or(Camera()), scene.floor);
  const RollCanvas canvas{scene, flat, take, instant, side, view, camera};

  scene.nodes = rollNodes(take, pose, instant.floor, take.floor().shapeSeenBy(camera), side);
  addBallHandle(canvas);
  if (view.shows(kPathOverlay)) addPaths(canvas, selection);
  if (!instant.trail.empty()) flat.lines.push_back({instant.trail, palette::kAccent, 4});
  const ContactHistory history(take, instant, side);
  addFloorDecals(canvas, history);
  if (side == Side::Left && !pose.leftDefined) {
    showAsUndefined(scene, take, canvas.ball());
  } else {
    addMarksOnBall(canvas, history);
  }
  addGhosts(canvas, selection);
  if (side == Side::Left && take.route().left().info().expressions) addExpressionMaps(canvas);
  if (take.route().driver()) {
    addDriver(canvas);
    addShortcut(canvas);
    addWallHandles(canvas);
    if (view.shows(kBounceOverlay)) addBounce(canvas);
  } else if (!take.document()[roll_keys::kWalls].empty() && canvas.drawsFor(Side::Right)) {
    scene.notes.push_back({{"walls.unused"}, "group.walls.help"});
  }

  drape(std::move(flat), scene, camera.distanceM / 100);
  moveWithFloor(scene);
  if (view.shows(kGizmoOverlay))
    addGizmo(scene,
             {roll_keys::kPlanePosition, roll_keys::kPlaneRotation, instant.floor.positionM,
              instant.floor.anglesDeg},
             camera.distanceM / 16, view.highlighted);
  return scene;
}

}  // namespace ballrig
