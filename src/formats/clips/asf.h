#pragma once

#include <string_view>

#include "base/files/file_system.h"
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

/// Finds the clip's ASF file in its folder: the one with the clip's stem, ignoring case, or else the longest
/// stem that is a prefix of the clip's, or else the only ASF file. Throws InputError.
Path skeletonBeside(const FileSystem& files, const Path& clip);

}  // namespace ballrig
