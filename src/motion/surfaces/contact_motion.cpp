#include "motion/surfaces/contact_motion.h"

namespace ballrig {

namespace {

/// In units of sizeM(). A second contact this close also supports the ball, so a groove need not be exact.
constexpr double kTouching = 1e-5;
/// A second contact persists if the ball heads along the groove to within about this many radians.
constexpr double kAlongGroove = 1e-3;
constexpr double kSteepestCosine = 1e-3;

/// The speed of the ball's surface along the contact normal due to growth alone; negative as it grows.
double swellAlongNormal(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& imposed) {
  const glm::dvec3 inBallM = glm::conjugate(ball.floorFromBall) * (contact.pointM - contact.centreM);
  return glm::dot(contact.normal, ball.floorFromBall * (inBallM * imposed.growthMPerS / ball.semiAxesM));
}

/// The centre's velocity when rolling on this contact alone. Apart from growth, it is perpendicular to the
/// line from the contact to the centre.
glm::dvec3 rollingVelocity(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& imposed) {
  const glm::dvec3 armM = contact.centreM - contact.pointM;
  if (armM.z < kSteepestCosine * glm::length(armM)) refuseAsSteep(contact);
  const double swell = glm::dot(armM, contact.normal) * swellAlongNormal(contact, ball, imposed);
  return {imposed.velocityMPerS, -(swell + glm::dot(glm::dvec2(armM), imposed.velocityMPerS)) / armM.z};
}

}  // namespace

BallMotion rollingMotion(std::span<const Contact> contacts, const Ellipsoid& ball,
                         const ImposedMotion& imposed) {
  const Contact& first = contacts.front();
  const glm::dvec3 velocity = rollingVelocity(first, ball, imposed);
  const glm::dvec3 armM = first.centreM - first.pointM;
  // The perpendicular to the centre from the tangent plane, or from the line through two contacts.
  glm::dvec3 liftM = first.normal * glm::dot(armM, first.normal);
  for (const Contact& second : contacts.subspan(1)) {
    if (first.centreM.z - second.centreM.z > kTouching * ball.sizeM()) break;
    if (glm::distance(rollingVelocity(second, ball, imposed), velocity) >
        kAlongGroove * glm::length(velocity))
      continue;
    const glm::dvec3 line = glm::normalize(second.pointM - first.pointM);
    liftM = armM - line * glm::dot(armM, line);
    break;
  }
  return {velocity, glm::cross(liftM, velocity) / glm::dot(liftM, liftM)};
}

BallMotion forcedMotion(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& imposed,
                        const glm::dvec3& omegaRadPerS) {
  const glm::dvec3& normal = contact.normal;
  const glm::dvec3 turning = glm::cross(omegaRadPerS, contact.pointM - contact.centreM);
  glm::dvec3 velocity(imposed.velocityMPerS, 0);
  velocity.z = -(glm::dot(normal, velocity + turning) + swellAlongNormal(contact, ball, imposed)) /
               std::max(normal.z, kSteepestCosine);
  const glm::dvec3 skin = velocity + turning;
  return {velocity, omegaRadPerS, skin - normal * glm::dot(normal, skin)};
}

}  // namespace ballrig
