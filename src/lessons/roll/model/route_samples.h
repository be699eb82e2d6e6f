#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "lessons/roll/model/contact_sample.h"
#include "math/timing.h"

namespace ballrig {

class RollTake;

/// Samples a baked route at even steps of the ball's motion. The bake fixes the steps, so skids and prints
/// stay still as the ball moves on. Samples are computed lazily. Thread-safe.
class RouteSamples {
 public:
  explicit RouteSamples(const RollTake& take) : take_(take) {}

  /// Call for each frame, in order, while baking.
  void addFrame(const RollPose& before, const RollPose& pose);

  /// The last kMostSamples or fewer, leaving out any where the scene is undefined.
  [[nodiscard]] ContactSamples upTo(double timeS) const;
  /// The first sample after the start; null if the ball never gets that far.
  [[nodiscard]] std::shared_ptr<const ContactSample> firstStep() const;

 private:
  [[nodiscard]] double timeOf(std::size_t index) const;
  /// The mutex must be held.
  [[nodiscard]] std::shared_ptr<const ContactSample> sample(std::size_t index) const;

  const RollTake& take_;
  std::vector<double> samplesByFrame_;  ///< How many steps the ball has made at each frame.
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, std::shared_ptr<const ContactSample>> known_;
};

}  // namespace ballrig
