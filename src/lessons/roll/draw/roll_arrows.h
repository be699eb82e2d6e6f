#pragma once

#include "lessons/roll/model/roll_pose.h"
#include "scene/scene.h"

namespace ballrig {

// Arrows on one ball.

/// The velocity of the point that touches the floor. With `evenIfNone`, a label says that it stands still.
void addSlip(Scene& scene, const Contact& contact, double radiusM, const BallMotion& motion,
             const Camera& camera, bool evenIfNone);

/// The direction of travel, and the angular velocity.
void addMotion(Scene& scene, const Sphere& ball, const BallMotion& motion);

/// A ghost's are dashed, and need no letters.
void addBodyAxes(Scene& scene, const glm::dvec3& centreM, const Ellipsoid& body, bool ghost,
                 const Camera& camera);

}  // namespace ballrig
