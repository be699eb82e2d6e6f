#pragma once

#include "base/error.h"
#include "base/limits.h"

namespace ballrig {

/// Limits the triangles and keys that a reader creates, since a small file can reuse them any number of
/// times.
class RigSize {
 public:
  void addCorners(std::size_t count) {
    corners_ += count;
    if (corners_ / 3 > limits::kRigTriangles)
      throw InputError({"error.rig_triangles", {limits::kRigTriangles}});
  }
  void addKeys(std::size_t count) {
    keys_ += count;
    if (keys_ > limits::kRigKeys) throw InputError({"error.too_many_keys", {limits::kRigKeys}});
  }

 private:
  std::size_t corners_ = 0;
  std::size_t keys_ = 0;
};

}  // namespace ballrig
