#pragma once

#include <memory>

#include "formats/scenes/scene_comments.h"
#include "formats/scenes/scene_file.h"
#include "marking/submissions.h"

namespace ballrig {

/// A teacher's table of marks. Copies share their rows, and two rows are equal only if they are shared.
struct Marking {
  std::vector<std::shared_ptr<const Mark>> marks{};
  // These three are as in Submissions.
  std::vector<PassedOver> passedOver{};
  std::vector<Path> attachments{};
  std::vector<Path> folders{};
  std::vector<SceneComment> comments{};  ///< Those that were typed into its file.

  /// Adds what was found beside the files to mark, leaving out what is here already.
  void addUnmarked(const Submissions& found);

  bool operator==(const Marking&) const = default;
};

/// The text stands alone: the table and the reports need none of the students' files. Their paths start from
/// `folder`. Throws InputError if it would be too large to open.
std::string formatMarking(const Marking& marking, const SceneFolder& folder);
/// Throws InputError, naming the row.
Marking parseMarking(std::string_view text, const SceneFolder& folder);

/// Every file that was handed in, marked or not. No output may replace one.
std::vector<Path> inputsOf(const Marking& marking);

/// The nearest folder above all those that were given or that hold a marked file. Any one of those may be a
/// student's own, and be sent back to that student. Empty if there is none.
Path folderForReports(const Marking& marking);

}  // namespace ballrig
