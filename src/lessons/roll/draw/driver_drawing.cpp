#include "base/strings.h"
#include "lessons/roll/draw/roll_canvas.h"
#include "lessons/roll/draw/roll_drawing.h"
#include "lessons/roll/roll_lesson.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// Draws a post as high as the ball's centre. Returns its top.
glm::dvec3 addPost(const RollCanvas& canvas, const glm::dvec3& position, const Colour& colour,
                   double widthPx) {
  const glm::dvec3 top = canvas.centreOver(position);
  canvas.scene.lines.push_back({{position + canvas.scene.floor.heightAt(position) * kUp, top}, colour, 3});
  canvas.scene.lines.push_back(dotOnTop(top, colour, widthPx));
  return top;
}

glm::dvec3 addTarget(const RollCanvas& canvas, const glm::dvec3& position) {
  const double radiusM = canvas.instant.pose.radiusM;
  const glm::dvec3 top =
      addPost(canvas, position, palette::kTarget, canvas.view.highlighted == "target" ? 22 : 17);
  canvas.flat.lines.push_back(
      {circle(position, 0.45 * radiusM * unitAxis(0), 0.45 * radiusM * unitAxis(1)), palette::kTarget, 2.5});
  // The label goes above the ball when the ball is on the target.
  addLabel(
      canvas.scene,
      top + (glm::distance(position, canvas.instant.pose.position) < radiusM ? 1.1 : 0.4) * radiusM * kUp,
      top, {"roll.target"}, palette::kTarget, "roll.target.help");
  canvas.scene.handles.insert(
      canvas.scene.handles.begin(),
      {.parameter = roll_keys::kPosition,
       .bounds = {top, std::max(0.4 * radiusM, canvas.camera.distanceM / 90)},
       .constraint = PlaneConstraint{.floor = canvas.take.floor().mapAt(canvas.instant.floor, radiusM)},
       .highlight = "target",
       .role = HandleRole::Chased});
  return top;
}

void addCoil(Scene& scene, const glm::dvec3& from, const Sphere& ball) {
  constexpr int kTurns = 9;
  constexpr int kPoints = 14 * kTurns;
  const double lengthM = glm::distance(from, ball.centre) - ball.radiusM;
  if (lengthM <= 0) return;
  const glm::dvec3 along = glm::normalize(ball.centre - from);
  const glm::dvec3 spoke = 0.3 * ball.radiusM * perpendicularTo(along);
  Line coil{{}, palette::kPath, 3, LineStyle::Tube};
  for (int i = 0; i <= kPoints; ++i) {
    const double fraction = static_cast<double>(i) / kPoints;
    coil.points.push_back(from + along * fraction * lengthM +
                          glm::angleAxis(2 * kPi * kTurns * fraction, along) * spoke *
                              easeInOut(14 * std::min(fraction, 1 - fraction)));
  }
  scene.lines.push_back(std::move(coil));
}

void addForces(const RollCanvas& canvas, const Spring& spring, const glm::dvec3& toTargetM) {
  const Sphere ball = canvas.ball();
  // The spring and damping arrows share one scale for the whole scene, so that they can be compared.
  const double fullN = spring.stiffnessNPerM * std::max(canvas.take.series().longestStretchM(), ball.radiusM);
  const auto add = [&](const glm::dvec3& forceN, double liftRadii, const Colour& colour, const char* id) {
    const double sizeN = glm::length(forceN);
    if (sizeN <= 0.02 * fullN) return;
    const glm::dvec3 from = ball.centre + liftRadii * ball.radiusM * kUp;
    addArrow(canvas.scene, from, from + forceN / std::max(fullN, sizeN / 1.5) * 3.0 * ball.radiusM, colour,
             {id, {fixed(sizeN, sizeN < 10 ? 1 : 0)}}, "overlay.forces.help");
  };
  add(spring.stiffnessNPerM * toTargetM, 1.5, palette::kAccent, "spring.pull");
  add(-spring.dampingNSPerM * canvas.instant.right.velocityMPerS * glm::dvec3(1, 1, 0), 2.1, palette::kOther,
      "spring.drag");
}

void nameDamping(const RollCanvas& canvas, const Spring& spring, const Sphere& ball) {
  addLabel(canvas.scene, ball.centre - ball.radiusM * canvas.camera.worldFromView()[0], ball.centre,
           {"spring.ratio", {fixed(spring.dampingRatio().value_or(0), 1)}}, dampingKind(spring).second,
           "spring.ratio.help");
}

void addComparisonSprings(const RollCanvas& canvas) {
  const double timeS = canvas.instant.timeS;
  for (const RolledRoute& route : canvas.take.comparisonSprings()) {
    const Driver& driver = route.driver().value();
    const RollPose pose = route.withContacts(route.poseAfter({}, timeS));
    canvas.scene.nodes.push_back(ballNode("Companion", pose.ball(canvas.side).centre, pose.body(canvas.side),
                                          {canvas.take.texture()}));
    const glm::dvec3 post = addPost(canvas, driver.targetM.valueAt(timeS), palette::kMetal, 11);
    addCoil(canvas.scene, post, pose.ball(canvas.side));
    nameDamping(canvas, std::get<Spring>(driver.law), pose.ball());
  }
}

void addSpring(const RollCanvas& canvas, const Spring& spring, const glm::dvec3& toTargetM,
               const glm::dvec3& post) {
  addCoil(canvas.scene, post, canvas.ball());
  if (canvas.view.shows(kForcesOverlay)) addForces(canvas, spring, toTargetM);
  if (!canvas.take.comparisonSprings().empty() && canvas.instant.trail.empty()) {
    addComparisonSprings(canvas);
    nameDamping(canvas, spring, canvas.ball());
  }
  const auto ratio = spring.dampingRatio();
  const auto periodS = spring.periodS();
  if (!canvas.drawsFor(Side::Right) || !ratio) return;
  const Argument kind = Argument::nested({dampingKind(spring).first});
  canvas.scene.notes.push_back({{periodS ? "spring.swings" : "spring.settles",
                                 {kind, fixed(*ratio, 2), fixed(periodS.value_or(0), 2)}},
                                "spring.ratio.help"});
}

void addFollower(const RollCanvas& canvas, const Follower& follower, const glm::dvec3& toTargetM,
                 const glm::dvec3& post) {
  const Sphere ball = canvas.ball();
  const glm::dvec3 heading = headingOf(canvas.instant.right.velocityMPerS * glm::dvec3(1, 1, 0), toTargetM);
  const double offRad = bearingRad(heading, toTargetM);
  canvas.scene.lines.push_back(
      {.points = {ball.centre, post}, .colour = palette::kTarget, .widthPx = 2.5, .dashPx = 9});
  addArrow(canvas.scene, ball.centre, ball.centre + 2.8 * ball.radiusM * heading, palette::kAccent,
           {"follower.heading"}, "follower.off.help");
  // The label goes under the arrow's tip, since the target is often just beyond the tip.
  canvas.scene.labels.back().position -= 0.4 * ball.radiusM * kUp;
  canvas.scene.labels.back().owner = canvas.scene.labels.back().position + kUp;
  if (std::abs(offRad) > 0.1)
    canvas.scene.lines.push_back({.points = arc(ball.centre, kUp, 1.8 * ball.radiusM * heading, offRad),
                                  .widthPx = 2.5,
                                  .arrowHead = true});
  if (!canvas.drawsFor(Side::Right)) return;
  const double offDeg = std::abs(glm::degrees(offRad));
  canvas.scene.notes.push_back(
      {{"follower.off", {fixed(offDeg, 0), fixed(follower.turnRatePerS() * offDeg, 0)}},
       "follower.off.help"});
}

}  // namespace

void addDriver(const RollCanvas& canvas) {
  const RollInstant& instant = canvas.instant;
  const Driver& driver = canvas.take.route().driver().value();
  if (std::holds_alternative<Coasting>(driver.law)) {
    if (canvas.drawsFor(Side::Right) && !canvas.view.shows(kBounceOverlay))
      canvas.scene.notes.push_back(
          {{instant.right.velocityMPerS == glm::dvec3(0) ? "free.still" : "free.speed",
            {fixed(glm::length(instant.right.velocityMPerS), 2)}},
           "parameter.driver.free.help"});
    return;
  }
  const glm::dvec3 target =
      instant.targetTrail.empty() ? driver.targetM.valueAt(instant.timeS) : instant.targetTrail.back();
  if (!instant.targetTrail.empty()) canvas.flat.lines.push_back({instant.targetTrail, palette::kTarget, 2});
  const glm::dvec3 post = addTarget(canvas, target);
  if (const auto* spring = std::get_if<Spring>(&driver.law))
    addSpring(canvas, *spring, target - instant.pose.position, post);
  if (const auto* follower = std::get_if<Follower>(&driver.law))
    addFollower(canvas, *follower, target - instant.pose.position, post);
}

}  // namespace ballrig
