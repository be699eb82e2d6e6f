#pragma once

#include "lessons/roll/model/roll_pose.h"
#include "scene/scene.h"

namespace ballrig {

// Arrows on one ball.

/// The velocity of the ball's contact point. With `evenIfNone`, zero slip is shown too.
void addSlip(Scene& scene, const Contact& contact, double radiusM, const BallMotion& motion,
             const Camera& camera, bool evenIfNone, bool labelled);

/// The direction of travel, and the angular velocity.
void addMotion(Scene& scene, const Sphere& ball, const BallMotion& motion);

/// The one axis that the ball turns about, as an axle with a curved arrow. `omega` must not be zero.
void addTurningAxis(Scene& scene, const Sphere& ball, const glm::dvec3& omega, const Camera& camera);

/// The ball's own axes. With `ghost`, they are dashed and unlabelled.
void addBodyAxes(Scene& scene, const glm::dvec3& centreM, const Ellipsoid& body, bool ghost,
                 const Camera& camera);

}  // namespace ballrig
