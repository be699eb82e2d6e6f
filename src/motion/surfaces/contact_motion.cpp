#include "motion/surfaces/contact_motion.h"

namespace ballrig {

namespace {

/// In sizes of the ball: a second contact this near holds it too, so a groove need not be typed exactly.
constexpr double kTouching = 1e-5;
/// It lasts if the ball heads along the groove to within about so many radians.
constexpr double kAlongGroove = 1e-3;
constexpr double kSteepestCosine = 1e-3;

/// The speed at which the ball's own swelling moves its skin along the normal, which is negative as it grows.
double swellAlongNormal(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& push) {
  const glm::dvec3 inBallM = glm::conjugate(ball.floorFromBall) * (contact.pointM - contact.centreM);
  return glm::dot(contact.normal, ball.floorFromBall * (inBallM * push.growthMPerS / ball.semiAxesM));
}

/// The centre's, rolling on this contact alone: it moves square to the arm that joins them, but for the
/// swelling.
glm::dvec3 rollingVelocity(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& push) {
  const glm::dvec3 armM = contact.centreM - contact.pointM;
  if (armM.z < kSteepestCosine * glm::length(armM)) refuseAsSteep(contact);
  const double swell = glm::dot(armM, contact.normal) * swellAlongNormal(contact, ball, push);
  return {push.velocityMPerS, -(swell + glm::dot(glm::dvec2(armM), push.velocityMPerS)) / armM.z};
}

}  // namespace

BallMotion rollingMotion(std::span<const Contact> contacts, const Ellipsoid& ball,
                         const ImposedMotion& push) {
  const Contact& first = contacts.front();
  const glm::dvec3 velocity = rollingVelocity(first, ball, push);
  const glm::dvec3 armM = first.centreM - first.pointM;
  // From the tangent plane, or the line through two contacts, to the centre.
  glm::dvec3 liftM = first.normal * glm::dot(armM, first.normal);
  for (const Contact& second : contacts.subspan(1)) {
    if (first.centreM.z - second.centreM.z > kTouching * ball.sizeM()) break;
    if (glm::distance(rollingVelocity(second, ball, push), velocity) > kAlongGroove * glm::length(velocity))
      continue;
    const glm::dvec3 line = glm::normalize(second.pointM - first.pointM);
    liftM = armM - line * glm::dot(armM, line);
    break;
  }
  return {velocity, glm::cross(liftM, velocity) / glm::dot(liftM, liftM)};
}

BallMotion forcedMotion(const Contact& contact, const Ellipsoid& ball, const ImposedMotion& push,
                        const glm::dvec3& omegaRadPerS) {
  const glm::dvec3& normal = contact.normal;
  const glm::dvec3 turning = glm::cross(omegaRadPerS, contact.pointM - contact.centreM);
  glm::dvec3 velocity(push.velocityMPerS, 0);
  velocity.z = -(glm::dot(normal, velocity + turning) + swellAlongNormal(contact, ball, push)) /
               std::max(normal.z, kSteepestCosine);
  const glm::dvec3 skin = velocity + turning;
  return {velocity, omegaRadPerS, skin - normal * glm::dot(normal, skin)};
}

}  // namespace ballrig
