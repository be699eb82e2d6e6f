#pragma once

#include <vector>

#include "motion/rigid_body/rigid_body.h"

namespace ballrig {

/// Faulty integrators, with one mistake each. The first two use the true ω, to isolate their mistake.
enum class SpinShortcut {
  EulerRates,    ///< angles += ω·dt
  Unnormalised,  ///< q += ½·ω·q·dt
  NoGyroscopic,  ///< ω += I⁻¹·τ·dt, in the body's frame
};

/// A rigid body integrated in fixed steps by a SpinShortcut. Times between steps use a partial step.
class NaiveBodyMotion {
 public:
  /// Throws InputError if the step budget runs out.
  NaiveBodyMotion(const BodyMotion& truth, SpinShortcut shortcut, double stepS, double endS,
                  StepBudget& budget);

  /// The returned ω is that of the visible motion, which may differ from the ω that was integrated.
  [[nodiscard]] BodyState at(double timeS) const;

 private:
  struct Step {
    glm::dquat worldFromBody = kNoRotation;
    double norm = 1;
    glm::dvec3 anglesRad{0};
    glm::dvec3 rate{0};  ///< The step's ω: in the world frame, or the body's for NoGyroscopic.
  };

  [[nodiscard]] Step advanced(Step step, double lengthS) const;

  SpinShortcut shortcut_;
  double stepS_;
  std::vector<Step> steps_;
};

}  // namespace ballrig
