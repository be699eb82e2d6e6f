#pragma once

#include <string_view>

#include "base/files/file_system.h"
#include "motion/clips/clip.h"

namespace ballrig {

/// An Acclaim skeleton: a clip with no frames, and what its motion file needs to fill it.
struct AcclaimSkeleton {
  /// The columns of one joint.
  struct Block {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  Clip clip{};
  std::vector<Block> blocks{};  ///< By joint.
  std::vector<double> restFrame{};
  bool radians = false;
};

/// Throws InputError, naming the line.
AcclaimSkeleton parseAsf(std::string_view bytes);

/// The one with the clip's stem in any case, or else the longest stem that begins the clip's, or else the
/// only one. Throws InputError.
Path skeletonBeside(const FileSystem& files, const Path& clip);

}  // namespace ballrig
