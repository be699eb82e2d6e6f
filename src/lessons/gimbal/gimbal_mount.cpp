#include "lessons/gimbal/gimbal_mount.h"

#include <cmath>

#include "base/strings.h"
#include "lessons/gimbal/gimbal_keys.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr double kOuterRadii = 1.58;
constexpr double kGapRadii = 0.2;
constexpr double kRingPx = 6;

struct Ring {
  int component;
  glm::dvec3 axis;
  glm::dvec3 spoke;  ///< Towards the bearings of the next ring in, or of the body.
  double radiusM;

  [[nodiscard]] std::vector<glm::dvec3> points(const glm::dvec3& centre) const {
    return circle(centre, axis * radiusM, spoke * radiusM);
  }
};

/// Outermost ring first.
std::array<Ring, 3> ringsOf(const Gimbal& gimbal) {
  const auto frames = gimbalFrames(gimbal.order, gimbal.anglesRad);
  std::array<Ring, 3> rings{};
  for (std::size_t i = 0; i < rings.size(); ++i) {
    const GimbalFrame& frame = frames[i];
    rings[i] = {frame.axis, frame.parentFromRing * unitAxis(frame.axis),
                frame.parentFromRing * unitAxis(frames[(i + 1) % 3].axis),
                (kOuterRadii - kGapRadii * static_cast<double>(i)) * gimbal.body.radiusM};
  }
  return rings;
}

void addTube(Scene& scene, const glm::dvec3& from, const glm::dvec3& to, const Colour& colour,
             double widthPx) {
  scene.lines.push_back({rod(from, to), colour, widthPx, LineStyle::Tube});
}

Meter ratesMeter(const Gimbal& gimbal) {
  const auto rates = ratesAboutWeakestAxis(gimbal.order, gimbal.anglesRad);
  Meter meter{{"gimbal.meter"}, {}};
  for (int axis = 0; axis < 3; ++axis) {
    Bar bar{axisLetter(axis), 1, {"plain", {"∞"}}, palette::axis(axis)};
    if (rates || axis == gimbal.order.middle) {
      const double rate = rates.value_or(glm::dvec3(0))[axis];
      // On a logarithmic scale that is full at 100.
      bar.share = std::min(std::log10(1 + std::abs(rate)) / 2, 1.0);
      if (std::abs(rate) < 1e4) bar.value = {"degrees", {fixed(rate, std::abs(rate) < 100 ? 1 : 0)}};
    }
    meter.bars.push_back(bar);
  }
  return meter;
}

}  // namespace

void addMount(Scene& scene, const Gimbal& gimbal, const std::string& highlighted, const Camera& camera) {
  const glm::dvec3& centre = gimbal.body.centre;
  const double gapM = kGapRadii * gimbal.body.radiusM;
  const auto rings = ringsOf(gimbal);
  scene.notes.push_back(gimbalNote(gimbal));
  for (const Ring& ring : rings) {
    const std::string name = "ring " + axisLetter(ring.component);
    const Colour colour =
        mixed(palette::axis(ring.component), palette::kMetal, gimbal.role == RingRole::Driving ? 0.0F : 0.5F);
    scene.lines.push_back({ring.points(centre),
                           mixed(colour, palette::kText, highlighted == name ? 0.3F : 0.0F),
                           highlighted == name ? 1.4 * kRingPx : kRingPx, LineStyle::Tube});
    for (const double end : {-1.0, 1.0}) {
      const auto along = [&](double gaps) { return centre + end * ring.axis * (ring.radiusM + gaps * gapM); };
      addTube(scene, along(0), along(0.7), colour, 0.8 * kRingPx);
      addTube(scene, along(0.8), along(1.2), mixed(colour, palette::kPath, 0.55F), 2.3 * kRingPx);
      if (&ring == &rings.front() && end * ring.axis.z < 0.5)
        addTube(scene, along(1.1), glm::dvec3(glm::dvec2(along(1.1)), 0), palette::kMetal, 1.3 * kRingPx);
      if (&ring == &rings.back())
        addTube(scene, centre, centre + end * ring.spoke * ring.radiusM, colour, 2.5);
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
                             .keyTimeS = {},
                             .bounds = {centre, ring.radiusM},
                             .constraint = RingConstraint{ring.component, ring.axis, ring.spoke},
                             .value = glm::degrees(gimbal.anglesRad),
                             .highlight = name});
  }
  if (std::abs(rings[0].axis.z) > 0.5)
    scene.lines.push_back(
        {circle({centre.x, centre.y, 0}, 0.45 * unitAxis(0), 0.45 * unitAxis(1)), palette::kMetal, 4});
}

void addLockMarks(Scene& scene, const Gimbal& gimbal, const Camera& camera) {
  const double lockRad = lockDistanceRad(gimbal.order, gimbal.anglesRad);
  const float alarm = lockWarningOpacity(lockRad);
  if (alarm == 0) return;
  const glm::dvec3& centre = gimbal.body.centre;
  const auto rings = ringsOf(gimbal);
  const double reachM = 1.12 * rings[0].radiusM;
  for (const Ring& ring : {rings[0], rings[1]})
    scene.lines.push_back({ring.points(centre), faded(palette::kWarningFill, alarm), kRingPx + 5});
  for (const Ring& ring : {rings[0], rings[2]}) {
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
  scene.labels.push_back({.position = centre + lost * reachM - 0.2 * reachM * camera.worldFromView()[1],
                          .owner = centre + lost * reachM,
                          .text = {"gimbal.lost_axis"},
                          .colour = palette::kOther,
                          .help = "gimbal.lost_axis.help"});
  scene.meter = ratesMeter(gimbal);
}

}  // namespace ballrig
