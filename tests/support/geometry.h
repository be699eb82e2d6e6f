#pragma once

#include <gtest/gtest.h>
#include <random>
#include <vector>

#include "roll/vectors.h"

namespace ballrig {

constexpr double kQuarter = kPi / 2;

/// Up to sign. Measured by the chord between the two, so it shares no code with what it checks.
inline testing::AssertionResult sameRotation(const glm::dquat& got, const glm::dquat& wanted,
                                             double toleranceDeg = 1e-9) {
  const glm::dquat unit = glm::normalize(wanted);
  const double chord = std::min(glm::length(got - unit), glm::length(got + unit));
  const double offDeg = glm::degrees(4 * std::asin(chord / 2));
  if (offDeg <= toleranceDeg) return testing::AssertionSuccess();
  return testing::AssertionFailure() << got.w << ", " << got.x << ", " << got.y << ", " << got.z << " is "
                                     << offDeg << " degrees off";
}

inline testing::AssertionResult near(const glm::dvec3& got, const glm::dvec3& wanted,
                                     double tolerance = 1e-9) {
  if (glm::distance(got, wanted) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << got.x << ", " << got.y << ", " << got.z << " is "
                                     << glm::distance(got, wanted) << " off";
}

/// Seeded, so that a failure comes back on every run.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  double between(double low, double high) { return std::uniform_real_distribution(low, high)(engine_); }
  glm::dvec3 level(double reach) { return {between(-reach, reach), between(-reach, reach), 0}; }
  glm::dvec3 vector(double reach) { return level(reach) + between(-reach, reach) * kUp; }
  template <typename Item>
  Item oneOf(const std::vector<Item>& all) {
    return all.at(static_cast<std::size_t>(between(0, static_cast<double>(all.size()))));
  }
  glm::dquat rotation() { return glm::normalize(glm::dquat{between(-1, 1), vector(1)}); }

 private:
  std::mt19937 engine_;
};

}  // namespace ballrig
