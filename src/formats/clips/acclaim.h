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

/// Parses an Acclaim motion (AMC) file for `skeleton`. Throws InputError, naming the line.
Clip parseAmc(std::string_view bytes, const AcclaimSkeleton& skeleton);

/// Finds an AMC clip's ASF file in its folder: the one whose stem is or begins the clip's, in any case, or
/// else one with the clip's subject number, or else the only one there. Throws InputError.
Path skeletonBeside(const FileSystem& files, const Path& clip);

/// Whether both names have a subject number, which is the first number in a name, and those differ.
bool subjectsDiffer(const Path& clip, const Path& skeleton);

}  // namespace ballrig
