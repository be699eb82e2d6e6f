#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "motion/rigs/floor_search.h"

namespace ballrig {

enum class Verdict {
  Rolls,
  NoRotation,
  EulerExpressions,
  WrongSide,
  Backwards,
  WrongRadius,
  DegreesForRadians,
  Inconclusive,
  Unknown,
  NoBall,
  Unreadable
};

/// The word in the CSV. Its label is the text `verdict.WORD`.
std::string_view verdictWord(Verdict verdict);

/// Whether the verdict says that the rig is right, says that it is wrong, or leaves that to the teacher.
enum class Standing { Right, Wrong, Open };
Standing standingOf(Verdict verdict);

struct Judgement {
  Verdict verdict;
  std::vector<Message> advice;  ///< Sentences.
};

/// `curvesLost` is as in Rig. A good rig that is called wrong costs a grade, so doubt favours the student.
Judgement judgeMotion(const FloorReading& floor, bool curvesLost);

}  // namespace ballrig
