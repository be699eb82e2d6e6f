#pragma once

#include "base/tasks/progress.h"
#include "lessons/exercise.h"

namespace ballrig {

// The exercise "make this ball roll", as challenges that each need something that the one before did not.

/// Tries the scene's left rig on every challenge's own path. Throws Cancelled.
std::vector<Challenge> judgeChallenges(const Document& document, const Progress& progress);

Document withChallenge(const Document& document, const std::string& challenge);
Document withSolution(const Document& document, const std::string& challenge, const Language& language);

}  // namespace ballrig
