#pragma once

#include <optional>

#include "motion/drivers/ball_support.h"

namespace ballrig {

/// One step of a free ball, as it is proposed.
struct ProposedStep {
  const BallSupport& support;
  const DriverState& from;
  DriverState& to;
  bool divisible;  ///< Whether a shorter one can be tried instead.
};

/// Keeps track of a free ball's contacts with a floor that is not level.
class FloorTracker {
 public:
  FloorTracker(const Coasting& law, Contacts contacts) : law_(law), contacts_(std::move(contacts)) {}

  [[nodiscard]] const Contacts& contacts() const { return contacts_; }

  /// Moves the contacts on, and gives the stride's end its rise; or else returns the share of it to try
  /// instead, since another contact takes over. Throws InputError at a cliff.
  std::optional<double> follow(const ProposedStep& stride);

 private:
  /// The share at which a known contact, which goes from `before` to `after`, comes to hold the ball.
  [[nodiscard]] static std::optional<double> takeover(const ProposedStep& stride, const Contact& is,
                                                      const Contact& before, const Contact& after);
  void forbidGain(const ProposedStep& stride, const Contact& was) const;

  const Coasting& law_;
  Contacts contacts_;
  double unscanned_ = 0;
};

}  // namespace ballrig
