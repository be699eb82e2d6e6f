#pragma once

#include "math/euler.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

/// The outer ring's radius, in radii of the body.
constexpr double kOuterRingRadii = 1.47;
/// Nearer to a lock than this, rings that drive a body warn.
constexpr double kLockWarningRad = 20 * kPi / 180;

enum class RingRole {
  Driving,    ///< The angles set the pose, so a lock matters.
  Reporting,  ///< The angles are only read back from the pose: muted, and never a warning.
};

struct Gimbal {
  Sphere body;
  EulerOrder order;
  glm::dvec3 anglesRad;
  RingRole role;
  glm::dquat worldFromParent = kNoRotation;
};

/// How strongly to mark rings that are so far from a lock: 0 to a little under 1.
float lockAlarm(double lockRad);

/// The order, and how near the lock is.
Note noteOn(const Gimbal& gimbal);

/// Three nested, lettered rings, each round the axis that its angle turns about, and a note on their state.
void addRings(Scene& scene, const Gimbal& gimbal, const Camera& camera);

}  // namespace ballrig
