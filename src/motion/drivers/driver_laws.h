#pragma once

#include <algorithm>
#include <optional>
#include <variant>

#include "math/track.h"
#include "motion/surfaces/height_field.h"

namespace ballrig {

/// The position and velocity of the ball's centre, in the floor's x and y.
struct DriverState {
  double timeS = 0;
  glm::dvec3 positionM{0};
  glm::dvec3 velocityMPerS{0};
};

struct Spring {
  double massKg = 1;
  double stiffnessNPerM = 20;
  double dampingNSPerM = 2;

  [[nodiscard]] double criticalDamping() const { return 2 * std::sqrt(massKg * stiffnessNPerM); }
  /// None if the stiffness is zero.
  [[nodiscard]] std::optional<double> dampingRatio() const;
  /// None unless the spring is underdamped.
  [[nodiscard]] std::optional<double> periodS() const;
  [[nodiscard]] glm::dvec3 acceleration(const glm::dvec3& toTargetM, const glm::dvec3& velocityMPerS) const {
    return (stiffnessNPerM * toTargetM - dampingNSPerM * velocityMPerS) / massKg;
  }
};

struct Follower {
  double speedMPerS = 2;
  double inertia = 0.9;

  [[nodiscard]] double turnRatePerS() const { return -30 * std::log(inertia); }
  [[nodiscard]] glm::dvec3 acceleration(const glm::dvec3& toTargetM, const glm::dvec3& velocityMPerS) const;
};

/// A solid ball that rolls freely.
struct Coasting {
  double gravityMPerS2 = 9.81;
  double dragPerS = 0;
  Track floorRotationDeg{};
  HeightField floor{};

  /// The effective inertia on one contact: rolling over sliding kinetic energy, 1 + 0.4·r²/h² with h = r.
  static constexpr double kPlainInertia = 1.4;
  /// The effective inertia in a groove, where the ball touches at two points with these normals.
  static double grooveInertia(const glm::dvec3& first, const glm::dvec3& second) {
    const double heightInRadii = glm::length(first + second) / 2;
    return 1 + 0.4 / (heightInRadii * heightInRadii);
  }

  /// The acceleration before the floor's constraint is applied.
  [[nodiscard]] glm::dvec3 acceleration(double timeS, const glm::dvec3& velocityMPerS,
                                        double inertia = kPlainInertia) const;
  /// In the floor's frame.
  [[nodiscard]] glm::dvec3 gravityAt(double timeS) const;

  /// Translational plus rotational, per kilogram.
  static double kineticEnergy(const glm::dvec3& velocityMPerS, double inertia = kPlainInertia) {
    return inertia / 2 * glm::dot(velocityMPerS, velocityMPerS);
  }
};

using DriverLaw = std::variant<Spring, Follower, Coasting>;

/// The anticlockwise angle from a heading to the target: π if directly behind, 0 if at zero distance.
double bearingRad(const glm::dvec3& heading, const glm::dvec3& toTargetM);

/// A unit vector: along the velocity, or else towards the target, or else along X.
glm::dvec3 headingOf(const glm::dvec3& velocityMPerS, const glm::dvec3& toTargetM);

/// A coasting ball's effective inertia (see Coasting::kPlainInertia) during one step. It changes along a
/// groove that narrows or widens.
struct RollingInertia {
  double atStart = Coasting::kPlainInertia;
  double startS = 0;
  double ratePerS = 0;

  [[nodiscard]] double at(double timeS) const { return atStart + ratePerS * (timeS - startS); }

  /// Extrapolates the rate of change from the previous step, if both steps are in a groove.
  void continueFrom(const RollingInertia& before) {
    if (std::min(atStart, before.atStart) <= Coasting::kPlainInertia || startS - before.startS < 1e-6) return;
    // Clamped, so that the inertia cannot fall near 0 within the longest step.
    ratePerS = std::clamp((atStart - before.atStart) / (startS - before.startS), -2 * atStart, 2 * atStart);
  }
};

}  // namespace ballrig
