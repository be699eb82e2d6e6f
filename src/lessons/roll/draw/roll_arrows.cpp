#include "lessons/roll/draw/roll_arrows.h"

#include <cmath>

#include "base/strings.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// No arrow is drawn below this speed, in radii per second or radians per second.
constexpr double kSlowest = 0.005;
/// The ball's numbers must be legible through an arrow.
constexpr float kMarkOpacityOverBall = 0.55F;

/// Compresses a speed into 0 to 1, so that a slow motion's arrow is visible and a fast one's fits the pane.
double compressedSpeed(double perS) {
  return std::sqrt(perS / (perS + 1.5));
}

/// Formats to two significant figures.
Numeral twoFigures(double value) {
  return fixed(value, std::clamp(1 - static_cast<int>(std::floor(std::log10(value))), 0, 6));
}

}  // namespace

void addSlip(Scene& scene, const Contact& contact, double radiusM, const BallMotion& motion,
             const Camera& camera, bool evenIfNone, bool labelled) {
  const double speedMPerS = glm::length(motion.slipMPerS);
  const bool slips = speedMPerS / radiusM >= kSlowest;
  if (!slips && !evenIfNone) return;
  const Colour colour = slips ? palette::kWarning : palette::kText;
  // The contact is under the ball, and shows only faintly through it unless it is what is being studied.
  const float overBall = evenIfNone ? 1 : kMarkOpacityOverBall;
  glm::dvec3 tip = contact.pointM;
  if (slips) {
    tip += motion.slipMPerS * (2.1 * radiusM * compressedSpeed(speedMPerS / radiusM) / speedMPerS);
    Line& arrow = scene.lines.emplace_back(arrowOnTop({contact.pointM, tip}, colour, 5.5));
    arrow.outlined = evenIfNone;
    arrow.opacityOverBall = overBall;
  }
  scene.lines.push_back({.points = {contact.pointM},
                         .colour = colour,
                         .widthPx = 9,
                         .style = LineStyle::OnTop,
                         .outlined = !slips,
                         .opacityOverBall = overBall});
  if (!labelled) return;
  // The label goes in front of the ball, clear of both the ball and the arrow, wherever the arrow points.
  const glm::dvec3 inFront = glm::cross(camera.worldFromView()[0], kUp);
  const double clearM = std::max(1.3 * radiusM, glm::dot(tip - contact.pointM, inFront));
  addLabel(scene, contact.pointM + clearM * inFront, contact.pointM,
           slips ? Message{"roll.slip", {twoFigures(speedMPerS)}} : Message{"roll.no_slip"}, colour,
           "overlay.slip.help");
}

void addMotion(Scene& scene, const Sphere& ball, const BallMotion& motion) {
  const auto arrow = [&](const glm::dvec3& vector, double perS, const Colour& colour, const Message& label) {
    addArrow(scene, ball.centre,
             ball.centre + glm::normalize(vector) * ball.radiusM * (1.2 + 1.3 * compressedSpeed(perS)),
             colour, label, "overlay.vectors.help");
  };
  const double speedMPerS = glm::length(motion.velocityMPerS);
  const double spinRadPerS = glm::length(motion.omegaRadPerS);
  if (speedMPerS / ball.radiusM >= kSlowest)
    arrow(motion.velocityMPerS, speedMPerS / ball.radiusM, palette::kAccent,
          {"roll.travel", {twoFigures(speedMPerS)}});
  if (spinRadPerS >= kSlowest)
    arrow(motion.omegaRadPerS, spinRadPerS, palette::kOther,
          {"roll.omega", {twoFigures(glm::degrees(spinRadPerS))}});
}

void addTurningAxis(Scene& scene, const Sphere& ball, const glm::dvec3& omega, const Camera& camera) {
  const glm::dvec3 axis = glm::normalize(omega);
  const double thicknessM = 0.09 * ball.radiusM;
  const glm::dvec3 spoke = spokeFacing(ball, axis, camera.eye());
  for (const double end : {-1.0, 1.0}) {
    const glm::dvec3 reachM = end * ball.radiusM * axis;
    scene.lines.push_back(
        tube(rod(ball.centre + reachM, ball.centre + 1.7 * reachM), palette::kOther, thicknessM));
    scene.lines.back().opacityOverBall = kMarkOpacityOverBall;
    // The arrow's head ends a little past the side that faces the eye.
    Line turn = tube(arc(ball.centre + 1.35 * reachM, axis,
                         glm::angleAxis(-1.25 * kPi, axis) * spoke * 0.36 * ball.radiusM, 1.6 * kPi),
                     palette::kOther, 0.7 * thicknessM);
    turn.arrowHead = true;
    turn.opacityOverBall = kMarkOpacityOverBall;
    scene.lines.push_back(std::move(turn));
  }
}

void addBodyAxes(Scene& scene, const glm::dvec3& centreM, const Ellipsoid& body, bool ghost,
                 const Camera& camera) {
  const glm::dvec3 eye = camera.eye();
  const Sphere ball{centreM, body.sizeM()};
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 spoke = body.floorFromBall * unitAxis(axis) * body.semiAxesM[axis];
    const glm::dvec3 tip = ball.centre + spoke * (1 + 0.85 * ball.radiusM / body.semiAxesM[axis]);
    scene.lines.push_back({.points = {ball.centre + spoke, tip},
                           .colour = palette::axis(axis),
                           .widthPx = 5,
                           .dashPx = ghost ? 9.0 : 0.0,
                           .arrowHead = true});
    const auto blockedM = distanceToSphere({eye, glm::normalize(tip - eye)}, ball);
    if (ghost || (blockedM && *blockedM < glm::distance(eye, tip))) continue;
    addLabel(scene, tip, ball.centre, {"plain", {axisLetter(axis, 'x')}}, palette::axis(axis),
             "overlay.axes.help");
  }
}

}  // namespace ballrig
