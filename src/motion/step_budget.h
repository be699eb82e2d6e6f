#pragma once

#include <string>
#include <utility>

#include "base/error.h"
#include "base/limits.h"
#include "base/tasks/progress.h"

namespace ballrig {

/// Counts the steps of one simulation, so that none is left to hang.
class StepBudget {
 public:
  /// `excess` is the id of the refusal, which gets the budget; `key` is the scene key to blame.
  StepBudget(std::string excess, std::string key, const Progress& progress = {})
      : excess_(std::move(excess)), key_(std::move(key)), progress_(progress) {}

  /// Throws InputError past the budget, and Cancelled.
  void spend(double steps) {
    spent_ += steps;
    require(0);
  }

  /// The same for steps that are still to come.
  void require(double steps) const {
    progress_.check();
    if (!(spent_ + steps <= limits::kSimulationSteps))
      throw InputError({excess_, {limits::kSimulationSteps}}, {.key = key_});
  }

  /// Refuses early, if a good part of the budget has gone on a small share of the task.
  void refuseIfProjectedOver(double shareDone) const {
    if (spent_ > limits::kSimulationSteps / 5.0) require(spent_ / (8 * shareDone));
  }

  [[nodiscard]] const std::string& key() const { return key_; }

 private:
  std::string excess_;
  std::string key_;
  Progress progress_;
  double spent_ = 0;
};

}  // namespace ballrig
