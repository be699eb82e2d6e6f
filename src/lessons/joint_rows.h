#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "math/timing.h"
#include "motion/pose.h"

namespace ballrig {

/// The CSV of a skeleton: a place and a quaternion for each joint, with signs that are continuous from frame
/// to frame. The signs are found only as far as they are asked for. Safe on any thread.
class JointRows {
 public:
  static std::vector<std::string> columns() { return {"x", "y", "z", "qw", "qx", "qy", "qz"}; }

  /// `posesAt` is the same function in every call.
  [[nodiscard]] std::vector<double> row(const Timing& timing, double timeS,
                                        const std::function<std::vector<Pose>(double timeS)>& posesAt) const;

 private:
  mutable std::mutex mutex_;
  mutable std::vector<bool> negated_;  ///< Frame by frame, and joint by joint.
  mutable std::vector<Pose> last_;     ///< Of the last of those frames, with their signs.
};

}  // namespace ballrig
