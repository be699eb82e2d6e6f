#pragma once

#include <string_view>

#include "motion/clips/clip.h"

namespace ballrig {

/// An Acclaim skeleton (ASF): a clip with no frames, and the layout needed to read its motion file.
struct AcclaimSkeleton {
  /// The columns of one joint.
  struct Block {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  Clip clip{};
  std::vector<Block> blocks{};  ///< One for each joint.
  std::vector<double> restFrame{};
  bool radians = false;
};

/// Throws InputError, naming the line.
AcclaimSkeleton parseAsf(std::string_view bytes);

}  // namespace ballrig
