#include <cmath>

#include "lessons/roll/draw/contact_drawing.h"
#include "math/placement.h"
#include "math/round_numbers.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// A slip fraction below this is too small to draw.
constexpr double kLeastSlip = 0.005;
constexpr double kInsetDistanceRadii = 3;
constexpr double kPatchRadii = 0.36;

/// The lines are fixed to the floor, so a rolling ball's pattern moves with them and a slipping one's does
/// not.
void addGlass(Scene& scene, const glm::dvec3& contactM, double radiusM) {
  constexpr int kLinesEachSide = 5;
  const double gapM = roundBelow(0.7 * radiusM);
  for (const int axis : {0, 1}) {
    const glm::dvec3 reach = 2.0 * unitAxis(1 - axis);
    for (int i = -kLinesEachSide; i <= kLinesEachSide; ++i) {
      const glm::dvec3 middle = unitAxis(axis) * (i * gapM - std::remainder(contactM[axis], gapM)) / radiusM;
      scene.lines.push_back(
          {{middle - reach, middle + reach}, faded(palette::kAccent, 0.8F), 1.5, LineStyle::OnTop});
    }
  }
}

}  // namespace

Inset contactInset(const ContactSample& sample, Side side, std::shared_ptr<const Image> texture,
                   double yawRad) {
  // The inset is in radii, with its origin at the contact and the floor's normal as its Z.
  const RollPose& pose = sample.pose;
  const Contact& contact = pose.contact(side);
  const glm::dquat insetFromFloor(contact.normal, kUp);
  const double fraction = sample.slipFraction(side);
  const bool slips = fraction >= kLeastSlip;
  Scene scene{.title = {"roll.inset"}, .subtitle = {slips ? "roll.inset.slides" : "roll.inset.still"}};
  scene.nodes.push_back({"Ball",
                         {},
                         placedAt(scaledAxes(insetFromFloor * pose.floorFromBall(side), pose.shape),
                                  insetFromFloor * (contact.centreM - contact.pointM) / pose.radiusM),
                         BallShape{std::move(texture), 0.8F}});
  addGlass(scene, contact.pointM, pose.radiusM);

  const Colour colour = slips ? palette::kWarningFill : palette::kRight;
  scene.lines.push_back(
      {.points = circle(glm::dvec3(0), kPatchRadii * unitAxis(0), kPatchRadii * unitAxis(1)),
       .colour = colour,
       .widthPx = 3,
       .style = LineStyle::OnTop,
       .outlined = true});
  if (slips) {
    const glm::dvec3 way = insetFromFloor * glm::normalize(sample.motion(side).slipMPerS);
    scene.lines.push_back(
        arrowOnTop({glm::dvec3(0), 0.76 * std::sqrt(std::min(fraction, 1.0)) * way}, colour, 7));
  }
  scene.lines.push_back(dotOnTop(glm::dvec3(0), colour, 12));
  return {{.yawRad = yawRad, .pitchRad = -kPi / 2, .distanceM = kInsetDistanceRadii}, std::move(scene)};
}

}  // namespace ballrig
