#include "marking/exercise_answer.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/strings.h"
#include "homework/exercise.h"
#include "homework/recording.h"
#include "homework/solutions.h"
#include "lessons/roll/roll_lesson.h"
#include "marking/script_trial.h"
#include "script/faults.h"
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

Verdict verdictOn(const std::string& text, const Progress& progress) {
  try {
    return tryScript(text, std::nullopt, progress).judgement.verdict;
  } catch (const InputError& error) {
    return script::isBeyondUs(error) ? verdicts::kInconclusive : verdicts::kUnreadable;
  }
}

/// Of a student's scripts in the two languages, the one that does them most credit.
std::string betterScript(const Document& exercise, const std::string& first, const std::string& second,
                         const Progress& progress) {
  const auto merit = [&](const std::string& text, Verdict verdict) {
    // A script that may be right comes before one that is known to be wrong.
    return std::tuple(verdict == verdicts::kRolls, verdict == verdicts::kInconclusive,
                      verdict != verdicts::kUnreadable, ticksOf(withScript(exercise, text), progress));
  };
  const Verdict onFirst = verdictOn(first, progress);
  const Verdict onSecond = verdictOn(second, progress);
  const auto order = merit(first, onFirst) <=> merit(second, onSecond);
  if (std::is_eq(order) && onFirst != onSecond) {
    throw UnsureAnswer(InputError(
        {"mark.two_scripts", {Argument::nested(labelOf(onFirst)), Argument::nested(labelOf(onSecond))}}));
  }
  return std::is_lt(order) ? second : first;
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
    // Which of the two keys holds a script depends on the tab that was on show.
    std::ranges::sort(own);
    if (!own.empty())
      scripts.insert(own.size() == 1 ? own[0] : betterScript(exercise, own[0], own[1], progress));
  }
  if (scripts.size() > 1) throw InputError({"error.mark_class"});
  if (!scripts.empty()) return *scripts.begin();
  std::vector<ExpressionsAnswer> answers;
  for (const Document& exercise : exercises) {
    answers.push_back({expressionsOnTrialPath(exercise), ticksOf(withExpressionsAlone(exercise), progress),
                       hasBlankScript});
  }
  return std::ranges::max(answers, {}, &ExpressionsAnswer::ticks);
}

}  // namespace ballrig
