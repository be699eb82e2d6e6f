#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <functional>
#include <string>

#include "base/tasks/progress.h"
#include "math/track.h"
#include "support/geometry.h"

namespace ballrig {

using testing::HasSubstr;

/// The message of the InputError that `action` throws, or "accepted".
std::string refusalOf(const std::function<void()>& action);

/// Passes each fraction of the work that is reported to a function, which may throw Cancelled.
class ProgressWatcher final : public Progress::Observer {
 public:
  explicit ProgressWatcher(std::function<void(double)> onFraction) : onFraction_(std::move(onFraction)) {}
  void check() override { onFraction_(fraction_); }
  void report(double fraction) override { fraction_ = fraction; }

 private:
  std::function<void(double)> onFraction_;
  double fraction_ = 0;
};

/// Linear keys one second apart, from time 0.
Track linearPath(std::initializer_list<glm::dvec2> points);

/// From time 0, with linear and smooth segments, and automatic and given slopes, mixed.
Track randomPath(Random& random, int keys, double reachM);

}  // namespace ballrig
