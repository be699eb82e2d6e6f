#pragma once

#include <vector>

#include "motion/rigid_body/rigid_body.h"

namespace ballrig {

/// Each makes one mistake. The first two are given the true ω, so that theirs is the only one.
enum class SpinShortcut {
  EulerRates,    ///< angles += ω·dt
  Unnormalised,  ///< q += ½·ω·q·dt
  NoGyroscopic,  ///< ω += I⁻¹·τ·dt, in the body's frame
};

/// A rigid body moved by a shortcut, in fixed steps; between two, by that step in proportion to the time.
class NaiveBodyMotion {
 public:
  /// Throws InputError if the work runs out.
  NaiveBodyMotion(const BodyMotion& truth, SpinShortcut shortcut, double stepS, double endS,
                  StepBudget& budget);

  /// Its ω is the one that it is seen to turn at.
  [[nodiscard]] BodyState at(double timeS) const;

 private:
  struct Step {
    glm::dquat worldFromBody = kNoRotation;
    double norm = 1;
    glm::dvec3 anglesRad{0};
    glm::dvec3 rate{0};  ///< The ω that the step uses: in the world, but for NoGyroscopic.
  };

  [[nodiscard]] Step advanced(Step step, double lengthS) const;

  SpinShortcut shortcut_;
  double stepS_;
  std::vector<Step> steps_;
};

}  // namespace ballrig
