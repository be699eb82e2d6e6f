#pragma once

#include "marking/mark.h"

namespace ballrig {

struct Submissions {
  std::vector<Submission> files{};
  /// Files in the folders that may be a student's work, but cannot be marked, such as a .max or a .zip.
  std::vector<std::string> passedOver{};
};

std::vector<std::string> submissionExtensions();
/// Whether a file of this name is marked when it lies in a folder.
bool isRigOrScript(const Path& path);

/// Whether it is named as a rig's buffer or texture, which is no work in itself.
bool isPartOfRig(const Path& path);

/// Each of `paths` that is a file, and the rigs and scripts under each folder, in name order. Throws
/// InputError if a path is missing, or if there are none or too many.
Submissions gatherSubmissions(std::span<const Path> paths, const FileSystem& files, const Progress& progress);

}  // namespace ballrig
