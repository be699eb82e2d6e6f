#pragma once

#include <string>
#include <variant>

#include "marking/exercise_answer.h"
#include "marking/mark.h"
#include "motion/rigs/takes.h"

namespace ballrig {

/// A submission as it was read: an exported rig or a table, a scene that computes its own ball, a script, or
/// an exercise's expressions.
using HandedIn = std::variant<RigFile, Document, std::string, ExpressionsAnswer>;

/// Whether it is named as an animation package's own scene, which must be exported to be marked.
bool isPackageScene(const Path& path);

/// Throws InputError, which may be an UnsureAnswer, and Cancelled.
HandedIn readHandedIn(const Submission& submission, Assets& assets, const Progress& progress);

}  // namespace ballrig
