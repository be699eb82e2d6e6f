#pragma once

#include <optional>
#include <vector>

#include "motion/drivers/driver.h"
#include "motion/drivers/obstacles.h"
#include "motion/surfaces/footprint.h"

namespace ballrig {

/// In radii: a contact that moves further than this in an instant has not slid there.
constexpr double kContactJump = 0.02;

/// What a driven ball stands on and leans against during one step, and so how it accelerates.
class BallSupport {
 public:
  /// At the start of the step, where the floor's contacts are `contacts`: none unless the ball coasts on a
  /// floor that is not level.
  BallSupport(const Driver& driver, const DriverState& state, const Contacts& contacts, StepBudget& budget);

  /// Bounces off whatever the ball is running into, and comes to lean on what it cannot get away from.
  /// Returns the velocity that is left.
  glm::dvec3 settle(std::vector<Bounce>& bounces);

  [[nodiscard]] glm::dvec3 acceleration(double timeS, const glm::dvec3& placeM,
                                        const glm::dvec3& velocityMPerS) const;
  [[nodiscard]] Footprint footprintAt(double timeS, const glm::dvec3& placeM) const;
  /// How fast a contact lifts the centre.
  [[nodiscard]] double riseMPerS(const Contact& contact, double timeS, const glm::dvec3& velocityMPerS) const;

  [[nodiscard]] const Contacts& standsOn() const { return contacts_; }
  [[nodiscard]] bool leansOn(const Wall& wall) const;
  [[nodiscard]] const Span& radiusM() const { return radiusM_; }
  /// A gap no wider than this is a touch.
  [[nodiscard]] double touchM() const { return touchM_; }

 private:
  [[nodiscard]] glm::dvec3 wanted(double timeS, const glm::dvec3& placeM,
                                  const glm::dvec3& velocityMPerS) const;
  /// How a contact would speed the centre up, if seen from above that kept its velocity.
  [[nodiscard]] double liftMPerS2(const Contact& here, double timeS, const glm::dvec3& velocityMPerS) const;
  /// The floor's first, and then the walls'.
  [[nodiscard]] std::vector<Bound> velocityBounds() const;
  [[nodiscard]] std::vector<Bound> accelerationBounds(double timeS, const glm::dvec3& placeM,
                                                      glm::dvec3& velocityMPerS) const;
  glm::dvec3 afterImpacts(glm::dvec3 velocityMPerS, std::vector<Bounce>& bounces) const;

  const Driver& driver_;
  StepBudget& budget_;
  DriverState start_;
  Span radiusM_;
  double touchM_;
  Contacts contacts_;
  std::vector<const Wall*> walls_;
};

}  // namespace ballrig
