#pragma once

#include "base/files/file_system.h"

namespace ballrig {

/// Finds an AMC clip's ASF file in its folder: the one whose stem is or begins the clip's, in any case, or
/// else one with the clip's subject number, or else the only one there. Throws InputError.
Path skeletonBeside(const FileSystem& files, const Path& clip);

/// Whether both names have a subject number, which is the first number in a name, and those differ.
bool subjectsDiffer(const Path& clip, const Path& skeleton);

}  // namespace ballrig
