#include "scene/rings.h"

#include "base/strings.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr double kRingGapRadii = 0.18;
constexpr double kRingThicknessRadii = 0.08;
/// Where a ring passes in front of the ball, the ball's pattern and numbers must still be legible.
constexpr float kRingOpacityOverBall = 0.5F;
constexpr Colour kSteel = rgb(0xD5DBE5, 0xB4BCC9);

void addRingPart(Scene& scene, std::vector<glm::dvec3> points, const Colour& colour, double widthM) {
  scene.lines.emplace_back(tube(std::move(points), colour, widthM)).opacityOverBall = kRingOpacityOverBall;
}

}  // namespace

float lockWarningOpacity(double lockRad) {
  return static_cast<float>(0.85 * easeInOut(1.5 * (1 - lockRad / kLockWarningRad)));
}

Note gimbalNote(const Gimbal& gimbal) {
  const double lockRad = lockDistanceRad(gimbal.order, gimbal.anglesRad);
  const std::string order = gimbal.order.name();
  if (gimbal.role == RingRole::Reporting)
    return {{"rings.reporting", {order}}, "rings.reporting.help", false, true};
  const bool near = lockRad < kLockWarningRad;
  const std::string degrees = fixed(glm::degrees(lockRad), 0);
  const char* warning = degrees == "0" ? "rings.locked" : "rings.near_lock";
  return {{near ? warning : "rings.driving", {order, degrees}}, "rings.driving.help", near, !near};
}

std::vector<glm::dvec3> Hoop::points() const {
  return circle(centre, axis * radiusM, spoke * radiusM);
}

std::array<Hoop, 3> hoopsOf(const Gimbal& gimbal, double outerRadii, double gapRadii) {
  const auto frames = gimbalFrames(gimbal.order, gimbal.anglesRad);
  std::array<Hoop, 3> hoops{};
  for (std::size_t i = 0; i < hoops.size(); ++i) {
    const glm::dquat worldFromRing = gimbal.worldFromParent * frames[i].parentFromRing;
    hoops[i] = {frames[i].axis,
                gimbal.body.centre,
                worldFromRing * unitAxis(frames[i].axis),
                worldFromRing * unitAxis(frames[(i + 1) % 3].axis),
                (outerRadii - gapRadii * static_cast<double>(i)) * gimbal.body.radiusM,
                gapRadii * gimbal.body.radiusM};
  }
  return hoops;
}

void addHoop(Scene& scene, const Hoop& hoop, const Colour& colour, double thicknessM) {
  addRingPart(scene, hoop.points(), colour, thicknessM);
  // The axle has its own ring's colour, and passes right through the steel bearing on the ring that carries
  // it.
  for (const double end : {-1.0, 1.0}) {
    const auto along = [&](double gaps) {
      return hoop.centre + end * hoop.axis * (hoop.radiusM + gaps * hoop.gapM);
    };
    addRingPart(scene, {along(0), along(0.6)}, colour, 0.8 * thicknessM);
    addRingPart(scene, {along(1)}, kSteel, 2 * thicknessM);
    addRingPart(scene, {along(1.5), along(1.9)}, colour, 0.8 * thicknessM);
  }
}

Colour ringColour(const Gimbal& gimbal, int component) {
  return mixed(palette::axis(component), palette::kMetal, gimbal.role == RingRole::Driving ? 0.0F : 0.5F);
}

void addRings(Scene& scene, const Gimbal& gimbal, const Camera& camera) {
  const double lockRad = lockDistanceRad(gimbal.order, gimbal.anglesRad);
  const float alarm = gimbal.role == RingRole::Driving ? lockWarningOpacity(lockRad) : 0;
  const glm::dvec3& centre = gimbal.body.centre;
  const double thicknessM = kRingThicknessRadii * gimbal.body.radiusM;
  const glm::dvec3 sight = glm::normalize(centre - camera.eye());
  scene.notes.emplace_back(gimbalNote(gimbal)).detail = true;

  for (const Hoop& hoop : hoopsOf(gimbal, kOuterRingRadii, kRingGapRadii)) {
    const Colour colour = ringColour(gimbal, hoop.component);
    if (hoop.component == gimbal.order.inner) {
      for (const double end : {-1.0, 1.0})
        addRingPart(
            scene,
            {centre + end * hoop.spoke * gimbal.body.radiusM, centre + end * hoop.spoke * hoop.radiusM},
            colour, thicknessM);
    } else if (alarm > 0) {
      // At gimbal lock the two outer rings lie in one plane, so highlight those.
      scene.lines.push_back({.points = hoop.points(),
                             .colour = faded(palette::kWarningFill, alarm),
                             .widthM = 2.3 * thicknessM,
                             .opacityOverBall = 0});
    }
    addHoop(scene, hoop, colour, thicknessM);

    // The letter goes just outside the ring where it looks widest, which is clear of the body.
    const glm::dvec3 widest = glm::cross(sight, glm::cross(hoop.axis, hoop.spoke));
    const glm::dvec3 way = glm::length(widest) < 1e-6 ? hoop.axis : glm::normalize(widest);
    scene.labels.push_back({.position = centre + way * (hoop.radiusM + hoop.gapM),
                            .owner = centre,
                            .text = {"plain", {axisLetter(hoop.component)}},
                            .colour = colour,
                            .badge = true,
                            .help = scene.notes.back().help});
  }
}

}  // namespace ballrig
