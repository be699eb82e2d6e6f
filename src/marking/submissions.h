#pragma once

#include "marking/mark.h"

namespace ballrig {

/// A file that may be a student's work, but cannot be marked, such as a .max or a .zip.
struct PassedOver {
  Path path;
  std::string name;  ///< As it is shown.

  bool operator==(const PassedOver&) const = default;
};

/// Every path in it is absolute. A report or a marking that the teacher has saved among the files is no
/// student's, and is left out.
struct Submissions {
  std::vector<Submission> files{};
  std::vector<PassedOver> passedOver{};
  std::vector<Path> attachments{};  ///< Textures, buffers, web pages and hidden files: no work in themselves.
  std::vector<Path> folders{};      ///< Those that were given.
  std::vector<Path> markings{};     ///< The markings that were given by name.
};

/// The message that lists the first `mostNames` of them.
Message passedOverMessage(std::span<const PassedOver> files, std::size_t mostNames);

std::vector<std::string> submissionExtensions();
/// Whether a file of this name is marked when it lies in a folder.
bool isRigOrScript(const Path& path);

/// Whether it is named as a rig's buffer or texture, which is no work in itself.
bool isPartOfRig(const Path& path);

/// Each of `paths` that is a file, and the rigs and scripts under each folder, in name order. Throws
/// InputError if a path is missing, or if there are none or too many.
Submissions gatherSubmissions(std::span<const Path> paths, const FileSystem& files, const Progress& progress);

/// Whether the file is a table, a report or a marking that this program wrote.
bool isMarkingOutput(const Path& path, const FileSystem& files);

/// Changes if the file does, or a buffer that it keeps beside it. Empty if it cannot be read.
std::optional<std::uint64_t> hashOfSubmission(const Path& path, const FileSystem& files);

}  // namespace ballrig
