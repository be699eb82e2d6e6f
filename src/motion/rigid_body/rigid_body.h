#pragma once

#include <vector>

#include "math/track.h"
#include "motion/step_budget.h"

namespace ballrig {

struct RigidBody {
  glm::dvec3 momentsKgM2;  ///< The principal moments of inertia, about the body's axes.
  Track torqueNM;          ///< In the world.

  /// The sides of a solid 6 kg box with these moments. Some may be 0.
  [[nodiscard]] glm::dvec3 boxSidesM() const;
};

struct BodyState {
  glm::dquat worldFromBody = kNoRotation;
  glm::dvec3 omegaInBodyRadPerS{0};
  double norm = 1;  ///< The length that the quaternion would have without normalising.

  [[nodiscard]] glm::dvec3 omegaRadPerS() const { return worldFromBody * omegaInBodyRadPerS; }
  /// In the world.
  [[nodiscard]] glm::dvec3 momentum(const RigidBody& body) const {
    return worldFromBody * (body.momentsKgM2 * omegaInBodyRadPerS);
  }
  [[nodiscard]] double energyJ(const RigidBody& body) const {
    return glm::dot(omegaInBodyRadPerS, body.momentsKgM2 * omegaInBodyRadPerS) / 2;
  }
};

/// Integrates Euler's equations and dq/dt = ½·ω·q, keeping q normalised. The body starts unrotated.
class BodyMotion {
 public:
  /// Throws InputError if the step budget runs out.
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
