#pragma once

#include <vector>

#include "math/track.h"
#include "motion/step_budget.h"

namespace ballrig {

struct RigidBody {
  glm::dvec3 momentsKgM2;  ///< About its own axes, which are the principal ones.
  Track torqueNM;          ///< In the world.

  /// Those of a solid box with these moments, for a mass of 6 kg. Some may be 0.
  [[nodiscard]] glm::dvec3 boxSidesM() const;
};

struct BodyState {
  glm::dquat worldFromBody = kNoRotation;
  glm::dvec3 omegaInBodyRadPerS{0};
  double norm = 1;  ///< The length that the quaternion has really grown to.

  [[nodiscard]] glm::dvec3 omegaRadPerS() const { return worldFromBody * omegaInBodyRadPerS; }
  /// In the world.
  [[nodiscard]] glm::dvec3 momentum(const RigidBody& body) const {
    return worldFromBody * (body.momentsKgM2 * omegaInBodyRadPerS);
  }
  [[nodiscard]] double energyJ(const RigidBody& body) const {
    return glm::dot(omegaInBodyRadPerS, body.momentsKgM2 * omegaInBodyRadPerS) / 2;
  }
};

/// Euler's equations, and dq/dt = ½·ω·q on the unit sphere. The body starts unrotated.
class BodyMotion {
 public:
  /// Throws InputError if the work runs out.
  BodyMotion(RigidBody body, const glm::dvec3& omegaRadPerS, double endS, StepBudget& budget);

  [[nodiscard]] BodyState at(double timeS) const;
  [[nodiscard]] const RigidBody& body() const { return body_; }

 private:
  struct Checkpoint {
    double timeS;
    glm::dmat2x4 state;  ///< The columns are the quaternion, w last, and ω.
  };

  RigidBody body_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace ballrig
