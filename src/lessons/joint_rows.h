#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "math/timing.h"
#include "motion/pose.h"

namespace ballrig {

/// A skeleton's CSV rows: a position and a quaternion for each joint. Quaternion signs are continuous from
/// frame to frame, and are computed lazily, up to the latest frame requested. Thread-safe.
class JointRows {
 public:
  static std::vector<std::string> columns() { return {"x", "y", "z", "qw", "qx", "qy", "qz"}; }

  /// `posesAt` must be the same function in every call.
  [[nodiscard]] std::vector<double> row(const Timing& timing, double timeS,
                                        const std::function<std::vector<Pose>(double timeS)>& posesAt) const;

 private:
  mutable std::mutex mutex_;
  mutable std::vector<bool> negated_;  ///< Whether to negate a quaternion, at [frame * joints + joint].
  mutable std::vector<Pose> last_;     ///< The poses of the last frame in `negated_`, with signs applied.
};

}  // namespace ballrig
