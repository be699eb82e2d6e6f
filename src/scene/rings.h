#pragma once

#include "math/euler.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

/// The outer ring's radius, in radii of the body.
constexpr double kOuterRingRadii = 1.47;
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

/// The warning's opacity at an angle of `lockRad` from gimbal lock: 0 to a little under 1.
float lockWarningOpacity(double lockRad);

/// A note that gives the Euler order, and the distance from gimbal lock.
Note gimbalNote(const Gimbal& gimbal);

/// Three nested, lettered rings, each round the axis that its angle turns about, and a note on their state.
void addRings(Scene& scene, const Gimbal& gimbal, const Camera& camera);

}  // namespace ballrig
