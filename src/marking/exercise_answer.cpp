#include "marking/exercise_answer.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "homework/exercise.h"
#include "homework/recording.h"
#include "homework/solutions.h"
#include "lessons/roll/roll_lesson.h"
#include "script/program.h"

namespace ballrig {

namespace {

std::size_t ticksOf(const Document& exercise, const Progress& progress) {
  return passedIn(judgeChallenges(exercise, progress)).size();
}

bool hasBlanks(const std::string& text) {
  try {
    static_cast<void>(script::compile(text));
    return false;
  } catch (const InputError& error) {
    return isBlankError(error);
  }
}

Document expressionsOnTrialPath(const Document& exercise) {
  // The first challenges' radius, for which an expression that passes them may be written.
  Document scene = withTrialPath(Document(rollLesson().schema), 1);
  for (const auto& key : roll_keys::kExpressions) scene = scene.with(key, exercise[key]);
  return scene.with(common_keys::kEulerOrder, exercise[common_keys::kEulerOrder]);
}

}  // namespace

std::variant<std::string, ExpressionsAnswer> answerIn(std::span<const Document> exercises,
                                                      const Progress& progress) {
  std::set<std::string> scripts;
  bool hasBlankScript = false;
  for (const Document& exercise : exercises) {
    std::vector<std::string> own{exercise[roll_keys::kScript], exercise[roll_keys::kOtherScript]};
    std::erase_if(own, [](const std::string& text) { return trimmed(text).empty(); });
    hasBlankScript = std::erase_if(own, hasBlanks) > 0 || hasBlankScript;
    const auto ticksWith = [&](const std::string& text) {
      return ticksOf(withScript(exercise, text), progress);
    };
    if (!own.empty()) scripts.insert(std::ranges::max(own, {}, ticksWith));
  }
  if (scripts.size() > 1) throw InputError({"error.mark_class"});
  if (!scripts.empty()) return *scripts.begin();
  const auto ticksAlone = [&](const Document& exercise) {
    return ticksOf(withExpressionsAlone(exercise), progress);
  };
  const Document& best = *std::ranges::max_element(exercises, {}, ticksAlone);
  return ExpressionsAnswer{expressionsOnTrialPath(best), ticksAlone(best), hasBlankScript};
}

}  // namespace ballrig
