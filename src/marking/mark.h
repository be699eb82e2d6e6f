#pragma once

#include "lessons/source.h"
#include "marking/course_sites.h"
#include "marking/likeness.h"
#include "marking/verdict.h"

namespace ballrig {

/// One file that a student has handed in.
struct Submission {
  Path path;
  std::string name;  ///< As it is shown.
  BallChoice ball{};
  std::optional<Message> refusal{};  ///< Why it could not even be received.
  Student student{};
  std::int64_t packedS = 0;             ///< Its time in a course site's zip, from 1970. 0 if it came in none.
  std::size_t row = 0;                  ///< Tells its row from a marking's others, wherever that stands.
  std::vector<std::size_t> replaces{};  ///< The rows of what its student has since taken back.
};

/// A stretch of a ball's path, for drawing.
struct Stretch {
  double endS;
  glm::dvec2 endM;
  double slip;  ///< Its speed of sliding, over the ball's mean speed.
};

/// What was measured of a ball. It stays small however long the rig is.
struct Measures {
  std::string ball;
  double radiusM;
  double pathLengthM;
  double slip;
  double worstS;  ///< From the first frame.
  double worstErrorDeg;
  BallFrame atWorst;  ///< Its rotation is from the first pose, as is the next one.
  glm::dquat trueAtWorst;
  std::vector<Stretch> stretches;       ///< The first is the start alone.
  std::optional<MotionPrint> motion{};  ///< Empty for a script, whose path is ours.
};

struct Mark {
  Submission submission;
  Judgement judgement;
  std::optional<Measures> measures{};
  std::vector<std::string> objects{};          ///< For a rig: what the ball could be instead.
  std::optional<std::uint64_t> contentHash{};  ///< From hashOfSubmission().
  bool ownExport = false;                      ///< Ball Rig wrote the file, or its balls.
};

/// The advice as one paragraph.
std::string adviceText(const Mark& mark, const Language& language);

/// Whatever is wrong with the file is its verdict. Throws only Cancelled.
Mark markSubmission(const Submission& submission, Assets& assets, const Progress& progress);

/// The student's ball beside the true roll. Throws InputError.
Source openSubmission(const Submission& submission, Assets& assets, const Progress& progress);

/// For a file that gave no ball: the script or the expressions in it, for the teacher to read. Empty if it
/// has neither. Throws only Cancelled.
std::optional<Source> openUnfinished(const Submission& submission, Assets& assets, const Progress& progress);

}  // namespace ballrig
