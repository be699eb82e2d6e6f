#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <functional>
#include <random>
#include <string>

#include "base/tasks/progress.h"
#include "math/track.h"

namespace ballrig {

using testing::HasSubstr;

constexpr double kQuarter = kPi / 2;

/// Up to sign. Measured by the chord between the two, so it shares no code with what it checks.
testing::AssertionResult sameRotation(const glm::dquat& got, const glm::dquat& wanted,
                                      double toleranceDeg = 1e-9);
testing::AssertionResult near(const glm::dvec3& got, const glm::dvec3& wanted, double tolerance = 1e-9);

/// The message of the InputError that `action` throws, or "accepted".
std::string refusalOf(const std::function<void()>& action);

/// Passes each share of the work that is reported to a function, which may throw Cancelled.
class ShareWatcher final : public Progress::Observer {
 public:
  explicit ShareWatcher(std::function<void(double)> onShare) : onShare_(std::move(onShare)) {}
  void check() override { onShare_(share_); }
  void report(double share) override { share_ = share; }

 private:
  std::function<void(double)> onShare_;
  double share_ = 0;
};

/// Linear keys one second apart, from time 0.
Track linearPath(std::initializer_list<glm::dvec2> points);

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
  glm::dquat rotation();
  /// From time 0, with linear and smooth segments, and automatic and given slopes, mixed.
  Track path(int keys, double reachM);

 private:
  std::mt19937 engine_;
};

}  // namespace ballrig
