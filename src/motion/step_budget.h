#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "base/error.h"
#include "base/limits.h"
#include "base/tasks/progress.h"

namespace ballrig {

/// Limits the number of steps in one simulation, so that it cannot hang.
class StepBudget {
 public:
  /// `excess` is the error's text id, which takes the limit as its argument; `key` is the scene key to name.
  StepBudget(std::string excess, std::string key, const Progress& progress = {})
      : excess_(std::move(excess)), key_(std::move(key)), progress_(progress) {}

  /// Throws InputError if the budget is exceeded, and Cancelled if asked to stop.
  void spend(double steps) {
    spent_ += steps;
    // Check only now and then: one height evaluation is cheaper than the check, especially in a browser.
    if (spent_ < checkAgainAt_) return;
    require(0);
    checkAgainAt_ = std::min(spent_ + 1, limit_);
  }

  /// Throws as spend() would for `steps` more, without spending them.
  void require(double steps) const {
    progress_.check();
    if (!(spent_ + steps <= limit_))
      throw InputError({excess_, {static_cast<std::size_t>(limit_)}}, {.key = key_});
  }

  /// Reports progress. Throws early if a large part of the budget has gone on a small fraction of the task.
  void reached(double fractionDone) const {
    progress_.report(fractionDone);
    if (spent_ > limits::kSimulationSteps / 5.0) require(spent_ / (8 * fractionDone));
  }

  /// Decides early whether a slow simulation, as on hills, may finish. After about a second's work it raises
  /// the limit fivefold, and throws now if the projected total exceeds that, so that the user never waits
  /// long for a refusal. `fractionOfWork()` returns the fraction done, and is called once.
  void decideEarly(const auto& fractionOfWork) {
    constexpr double kTrialSteps = 150'000;
    constexpr double kOverrun = 5;
    if (spent_ < kTrialSteps || limit_ > limits::kSimulationSteps) return;
    limit_ *= kOverrun;
    require(1.2 * spent_ / fractionOfWork());
  }

  [[nodiscard]] const std::string& key() const { return key_; }

 private:
  std::string excess_;
  std::string key_;
  Progress progress_;
  double spent_ = 0;
  double checkAgainAt_ = 0;
  double limit_ = limits::kSimulationSteps;
};

}  // namespace ballrig
