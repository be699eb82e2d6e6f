#pragma once

#include <optional>

#include "motion/drivers/ball_support.h"

namespace ballrig {

/// One tentative integration step of a coasting ball.
struct ProposedStep {
  const BallSupport& support;
  const DriverState& from;
  DriverState& to;
  bool divisible;  ///< Whether a shorter step can be tried instead.
};

/// Tracks a coasting ball's contacts with a floor that is not level.
class FloorTracker {
 public:
  FloorTracker(const Coasting& law, Contacts contacts) : law_(law), contacts_(std::move(contacts)) {}

  [[nodiscard]] const Contacts& contacts() const { return contacts_; }

  /// Advances the contacts and sets the vertical velocity of `step.to`. If another contact takes over during
  /// the step, returns the fraction of it to try instead. Throws InputError at a cliff.
  std::optional<double> follow(const ProposedStep& step);

 private:
  /// The fraction of the step at which another contact, moving from `before` to `after`, starts to support
  /// the ball. `is` is the current support at the end of the step.
  [[nodiscard]] static std::optional<double> takeover(const ProposedStep& step, const Contact& is,
                                                      const Contact& before, const Contact& after);
  void clampEnergy(const ProposedStep& step, const Contact& was) const;

  const Coasting& law_;
  Contacts contacts_;
  double unscanned_ = 0;
};

/// The floor close around a coasting ball. In a pointed pit the ball would oscillate ever faster as it lost
/// energy, with no impact to stop it, so once it cannot escape it is placed at the bottom.
struct Pit {
  const BallSupport& support;
  glm::dvec3 gravityMPerS2;
  DriverState ball;
  double reachM;

  /// Whether the floor pushes the ball firmly inwards from all sides, with no groove to leave by.
  [[nodiscard]] bool holdsBall() const;
  [[nodiscard]] glm::dvec3 bottomM() const;
};

}  // namespace ballrig
