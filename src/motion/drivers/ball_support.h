#pragma once

#include <optional>
#include <vector>

#include "motion/drivers/driver.h"
#include "motion/drivers/driver_laws.h"
#include "motion/drivers/obstacles.h"
#include "motion/surfaces/footprint.h"

namespace ballrig {

/// In radii. A contact that moves further than this in an instant has jumped rather than slid.
constexpr double kContactJump = 0.02;

/// The floor contacts and walls that constrain a driven ball during one step, and its resulting acceleration.
class BallSupport {
 public:
  /// `state` and `contacts` are those at the start of the step. `contacts` is empty unless the ball coasts on
  /// a floor that is not level.
  BallSupport(const Driver& driver, const DriverState& state, const Contacts& contacts, StepBudget& budget);

  /// Resolves impacts, drops the contacts and walls that the ball is leaving, and keeps the rest as resting
  /// contacts. Returns the resulting velocity.
  glm::dvec3 settle(std::vector<Bounce>& bounces);
  /// A follower's velocity while it touches a wall and its radius changes. It keeps its own speed if it can,
  /// but must leave the wall at least as fast as the radius grows. Call after settle().
  [[nodiscard]] std::optional<glm::dvec3> pushedFollower(const glm::dvec3& velocityMPerS) const;

  [[nodiscard]] glm::dvec3 acceleration(double timeS, const glm::dvec3& positionM,
                                        const glm::dvec3& velocityMPerS) const;
  [[nodiscard]] Footprint footprintAt(double timeS, const glm::dvec3& positionM) const;
  /// The vertical velocity of the centre that keeps the ball on `contact`.
  [[nodiscard]] double riseMPerS(const Contact& contact, double timeS, const glm::dvec3& velocityMPerS) const;

  [[nodiscard]] const Contacts& floorContacts() const { return contacts_; }
  /// Valid after settle().
  [[nodiscard]] const RollingInertia& inertia() const { return inertia_; }
  void continueInertia(const RollingInertia& before) { inertia_.continueFrom(before); }
  [[nodiscard]] bool leansOn(const Wall& wall) const;
  [[nodiscard]] const Span& radiusM() const { return radiusM_; }
  /// The widest gap that counts as touching.
  [[nodiscard]] double touchM() const { return touchM_; }

 private:
  [[nodiscard]] glm::dvec3 wanted(double timeS, const glm::dvec3& positionM,
                                  const glm::dvec3& velocityMPerS) const;
  /// The centre's vertical acceleration on a contact, at a constant horizontal velocity.
  [[nodiscard]] double liftMPerS2(const Contact& here, double timeS, const glm::dvec3& velocityMPerS) const;
  /// The floor's constraints come first, then the walls'.
  [[nodiscard]] std::vector<LinearConstraint> velocityBounds() const;
  [[nodiscard]] std::vector<LinearConstraint> accelerationBounds(double timeS, const glm::dvec3& positionM,
                                                                 glm::dvec3& velocityMPerS) const;
  glm::dvec3 afterImpacts(glm::dvec3 velocityMPerS, std::vector<Bounce>& bounces) const;

  const Driver& driver_;
  StepBudget& budget_;
  DriverState start_;
  Span radiusM_;
  double touchM_;
  Contacts contacts_;
  std::vector<const Wall*> walls_;
  std::vector<glm::dvec3> touchedNormals_;  ///< Of all walls touched at the start, even those being left.
  RollingInertia inertia_;
};

}  // namespace ballrig
