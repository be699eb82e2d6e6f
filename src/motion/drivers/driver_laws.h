#pragma once

#include <optional>
#include <variant>

#include "math/track.h"
#include "motion/surfaces/height_field.h"

namespace ballrig {

/// Where the ball's centre is over the floor, and how it moves. Both are level.
struct DriverState {
  double timeS = 0;
  glm::dvec3 placeM{0};
  glm::dvec3 velocityMPerS{0};
};

struct Spring {
  double massKg = 1;
  double stiffnessNPerM = 20;
  double dampingNSPerM = 2;

  [[nodiscard]] double criticalDamping() const { return 2 * std::sqrt(massKg * stiffnessNPerM); }
  /// None with no stiffness.
  [[nodiscard]] std::optional<double> dampingRatio() const;
  /// None unless it swings.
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

  /// Before the floor has taken up its share.
  [[nodiscard]] glm::dvec3 acceleration(double timeS, const glm::dvec3& velocityMPerS) const;
  /// In the floor's frame.
  [[nodiscard]] glm::dvec3 gravityAt(double timeS) const;

  /// Of its motion and its spin together, for a kilogram.
  static double kineticEnergy(const glm::dvec3& velocityMPerS) {
    return 0.7 * glm::dot(velocityMPerS, velocityMPerS);
  }
};

using DriverLaw = std::variant<Spring, Follower, Coasting>;

/// Anticlockwise, from a heading to the target: π for one straight behind, and 0 for one on the spot.
double bearingRad(const glm::dvec3& heading, const glm::dvec3& toTargetM);

/// A unit vector: along the velocity, or else towards the target, or else along X.
glm::dvec3 headingOf(const glm::dvec3& velocityMPerS, const glm::dvec3& toTargetM);

}  // namespace ballrig
