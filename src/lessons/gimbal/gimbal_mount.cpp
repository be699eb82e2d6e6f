#include <cmath>

#include "base/strings.h"
#include "lessons/drawing.h"
#include "lessons/gimbal/gimbal_lesson.h"
#include "lessons/gimbal/gimbal_take.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr double kOuterRadii = 1.58;
constexpr double kGapRadii = 0.2;
constexpr double kThicknessRadii = 0.075;

Meter ratesMeter(const Gimbal& gimbal) {
  const auto rates = ratesAboutWeakestAxis(gimbal.order, gimbal.anglesRad);
  Meter meter{{"gimbal.meter"}, {}};
  for (int axis = 0; axis < 3; ++axis) {
    Bar bar{axisLetter(axis), 1, {"plain", {"∞"}}, palette::axis(axis)};
    if (rates || axis == gimbal.order.middle) {
      const double rate = rates.value_or(glm::dvec3(0))[axis];
      // A logarithmic scale, so the bar is full at a rate of about 100.
      bar.fraction = std::min(std::log10(1 + std::abs(rate)) / 2, 1.0);
      if (std::abs(rate) < 1e4) bar.value = {"degrees", {fixed(rate, std::abs(rate) < 100 ? 1 : 0)}};
    }
    meter.bars.push_back(bar);
  }
  return meter;
}

}  // namespace

void addMount(Scene& scene, const Gimbal& gimbal, const std::string& highlighted, const Camera& camera) {
  const glm::dvec3& centre = gimbal.body.centre;
  const double thicknessM = kThicknessRadii * gimbal.body.radiusM;
  const auto rings = hoopsOf(gimbal, kOuterRadii, kGapRadii);
  scene.notes.push_back(gimbalNote(gimbal));
  for (const Hoop& ring : rings) {
    const std::string name = "ring " + axisLetter(ring.component);
    const Colour colour = ringColour(gimbal, ring.component);
    addHoop(scene, ring, mixed(colour, palette::kText, highlighted == name ? 0.3F : 0.0F),
            highlighted == name ? 1.25 * thicknessM : thicknessM);
    for (const double end : {-1.0, 1.0}) {
      const glm::dvec3 bearing = centre + end * ring.axis * (ring.radiusM + ring.gapM);
      if (&ring == &rings.front() && end * ring.axis.z < 0.5)
        scene.lines.push_back(
            tube(rod(bearing, {bearing.x, bearing.y, 0}), palette::kMetal, 1.2 * thicknessM));
      if (&ring == &rings.back())
        scene.lines.push_back(
            tube(rod(centre, centre + end * ring.spoke * ring.radiusM), colour, 0.45 * thicknessM));
    }
    // The label goes between the bearings, on the quarter of the ring nearest to the eye.
    const glm::dvec3 toEye = camera.eye() - centre;
    const auto nearer = [&](const glm::dvec3& direction) {
      return glm::dot(direction, toEye) < 0 ? -direction : direction;
    };
    scene.labels.push_back(
        {.position = centre + glm::normalize(nearer(ring.axis) + nearer(ring.spoke)) * ring.radiusM,
         .owner = centre,
         .text = {"plain", {axisLetter(ring.component)}},
         .colour = colour,
         .badge = true,
         .help = "gimbal.ring.help"});
    scene.handles.push_back({.parameter = gimbal_keys::kAngles,
                             .bounds = {centre, ring.radiusM},
                             .constraint = RingConstraint{ring.component, ring.axis, ring.spoke},
                             .value = glm::degrees(gimbal.anglesRad),
                             .highlight = name});
  }
  if (std::abs(rings[0].axis.z) > 0.5)
    scene.lines.push_back(
        {circle({centre.x, centre.y, 0}, 0.45 * unitAxis(0), 0.45 * unitAxis(1)), palette::kMetal, 4});
}

void addLockHighlights(Scene& scene, const Gimbal& gimbal, const Camera& camera) {
  const double lockRad = lockDistanceRad(gimbal.order, gimbal.anglesRad);
  const float alarm = lockWarningOpacity(lockRad);
  if (alarm == 0) return;
  const glm::dvec3& centre = gimbal.body.centre;
  const auto rings = hoopsOf(gimbal, kOuterRadii, kGapRadii);
  const double reachM = 1.12 * rings[0].radiusM;
  for (const Hoop& ring : {rings[0], rings[1]})
    scene.lines.push_back({.points = ring.points(),
                           .colour = faded(palette::kWarningFill, alarm),
                           .widthM = 2 * kThicknessRadii * gimbal.body.radiusM});
  for (const Hoop& ring : {rings[0], rings[2]}) {
    scene.lines.push_back({.points = {centre - ring.axis * reachM, centre + ring.axis * reachM},
                           .colour = faded(palette::axis(ring.component), alarm),
                           .widthPx = 3,
                           .style = LineStyle::OnTop,
                           .dashPx = ring.component == gimbal.order.inner ? 14.0 : 0.0});
  }
  const glm::dvec3 toEye = camera.eye() - centre;
  const glm::dvec3 shared = rings[0].axis * (glm::dot(rings[0].axis, toEye) < 0 ? -1.0 : 1.0);
  const std::string apart = fixed(glm::degrees(lockRad), 0);
  scene.labels.push_back({.position = centre + 0.72 * reachM * shared,
                          .owner = centre + camera.worldFromView()[0] * reachM + 0.72 * reachM * shared,
                          .text = {apart == "0" ? "gimbal.one_axis" : "gimbal.close_axes",
                                   {axisLetter(gimbal.order.inner), axisLetter(gimbal.order.outer), apart}},
                          .help = "rings.driving.help"});

  glm::dvec3 lost = weakestAxis(gimbal.order, gimbal.anglesRad);
  if (glm::dot(lost, toEye) < 0) lost = -lost;
  const Colour colour = faded(palette::kOther, std::min(1.0F, 1.3F * alarm));
  scene.lines.push_back({.points = {centre - lost * reachM, centre + 1.15 * lost * reachM},
                         .colour = colour,
                         .widthPx = 4,
                         .dashPx = 16});
  scene.lines.push_back(
      {.points = arc(centre + lost * reachM, lost, 0.2 * reachM * perpendicularTo(lost), 1.6 * kPi),
       .colour = colour,
       .widthPx = 3.5,
       .style = LineStyle::OnTop,
       .arrowHead = true});
  addLabel(scene, centre + lost * reachM - 0.2 * reachM * camera.worldFromView()[1], centre + lost * reachM,
           {"gimbal.lost_axis"}, palette::kOther, "gimbal.lost_axis.help");
  scene.meter = ratesMeter(gimbal);
}

}  // namespace ballrig
