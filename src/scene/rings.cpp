#include "scene/rings.h"

#include <cmath>

#include "base/strings.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr double kRingGapRadii = 0.16;

}  // namespace

float lockWarningOpacity(double lockRad) {
  return static_cast<float>(0.85 * easeInOut(1.5 * (1 - lockRad / kLockWarningRad)));
}

Note gimbalNote(const Gimbal& gimbal) {
  const double lockRad = lockDistanceRad(gimbal.order, gimbal.anglesRad);
  const std::string order = gimbal.order.name();
  if (gimbal.role == RingRole::Reporting) return {{"rings.reporting", {order}}, "rings.reporting.help"};
  const bool near = lockRad < kLockWarningRad;
  const std::string degrees = fixed(glm::degrees(lockRad), 0);
  const char* warning = degrees == "0" ? "rings.locked" : "rings.near_lock";
  return {{near ? warning : "rings.driving", {order, degrees}}, "rings.driving.help", near};
}

void addRings(Scene& scene, const Gimbal& gimbal, const Camera& camera) {
  const bool driving = gimbal.role == RingRole::Driving;
  const double lockRad = lockDistanceRad(gimbal.order, gimbal.anglesRad);
  const float alarm = driving ? lockWarningOpacity(lockRad) : 0;
  const double widthPx = driving ? 5 : 3.5;
  const glm::dvec3& centre = gimbal.body.centre;
  const glm::dvec3 sight = centre - camera.eye();
  scene.notes.push_back(gimbalNote(gimbal));

  double radii = kOuterRingRadii;
  for (const GimbalFrame& ring : gimbalFrames(gimbal.order, gimbal.anglesRad)) {
    const double radiusM = radii * gimbal.body.radiusM;
    radii -= kRingGapRadii;
    const auto spoke = [&](int offset) {
      return gimbal.worldFromParent * ring.parentFromRing * unitAxis((ring.axis + offset) % 3) * radiusM;
    };
    const Colour colour = mixed(palette::axis(ring.axis), palette::kMetal, driving ? 0.0F : 0.5F);
    const auto points = circle(centre, spoke(1), spoke(2));
    // At gimbal lock the inner and the outer ring are coplanar, so highlight those two.
    if (alarm > 0 && ring.axis != gimbal.order.middle) {
      scene.lines.push_back({points, faded(palette::kWarningFill, alarm), widthPx + 5});
    }
    scene.lines.push_back({points, colour, widthPx, LineStyle::Tube});
    // A circle looks the same at any angle, so a bead on it shows the rotation.
    scene.lines.push_back({{centre + spoke(1)}, colour, 2.3 * widthPx, LineStyle::Tube});

    // The letter goes where the ring looks widest, which the body never hides.
    const glm::dvec3 widest = glm::cross(sight, spoke(0));
    const bool faceOn = glm::length(widest) < 1e-6 * radiusM * glm::length(sight);
    scene.labels.push_back({.position = centre + (faceOn ? spoke(2) : glm::normalize(widest) * radiusM),
                            .owner = centre,
                            .text = {"plain", {axisLetter(ring.axis)}},
                            .colour = colour,
                            .badge = true,
                            .help = scene.notes.back().help});
  }
}

}  // namespace ballrig
