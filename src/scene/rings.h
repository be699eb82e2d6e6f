#pragma once

#include "roll/euler.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

/// The outer ring's radius, in radii of the body.
constexpr double kOuterRingRadii = 1.5;
/// Driving rings show a warning within this angle of gimbal lock.
constexpr double kLockWarningRad = 20 * kPi / 180;

enum class RingRole {
  Driving,    ///< The angles set the pose, so gimbal lock matters.
  Reporting,  ///< The angles are only read back from the pose: muted, and never a warning.
};

struct Gimbal {
  Sphere body;
  EulerOrder order;
  glm::dvec3 anglesRad;
  RingRole role;
  glm::dquat worldFromParent = kNoRotation;
};

/// One ring of a gimbal. It turns about a diameter, in bearings that the next ring out carries.
struct Hoop {
  int component;  ///< The Euler angle that turns it.
  glm::dvec3 centre;
  glm::dvec3 axis;
  glm::dvec3 spoke;  ///< Towards the bearings of the next ring in, or of the body.
  double radiusM;
  double gapM;  ///< To the next ring out.

  [[nodiscard]] std::vector<glm::dvec3> points() const;
};

/// Outermost first. The sizes are in radii of the body.
std::array<Hoop, 3> hoopsOf(const Gimbal& gimbal, double outerRadii, double gapRadii);

/// The ring, and its axles and bearings.
void addHoop(Scene& scene, const Hoop& hoop, const Colour& colour, double thicknessM);

/// The colour of the ring of one Euler angle.
Colour ringColour(const Gimbal& gimbal, int component);

/// The warning's opacity at an angle of `lockRad` from gimbal lock: 0 to a little under 1.
float lockWarningOpacity(double lockRad);

/// A note that gives the Euler order, and the distance from gimbal lock.
Note gimbalNote(const Gimbal& gimbal);

/// Three nested, lettered rings, and a note on their state.
void addRings(Scene& scene, const Gimbal& gimbal, const Camera& camera);

}  // namespace ballrig
