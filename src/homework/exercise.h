#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/tasks/task_runner.h"
#include "base/text.h"
#include "document/document.h"

// The exercise "make this ball roll", as challenges that each need something that the one before did not.

namespace ballrig {

constexpr std::string_view kExercisePreset = "exercise";

/// Whether it is a roll scene. Apart from isExercise(), the functions below need one.
bool canBeRigged(const Document& document);
/// Whether it is a roll scene that has challenges.
bool isExercise(const Document& document);

/// Also makes the left ball run the script. Throws InputError if it is too long.
Document withScript(const Document& document, const std::string& text);

/// The rolling rule, and then that rule with each classic mistake. Each has the text `example.NAME`.
std::vector<std::string> exampleScriptNames();
/// As MAXScript, with comments in the given language.
std::string exampleScript(const std::string& name, const Language& language);

/// One rung of the exercise, tried with the student's own method. Its texts are `challenge.ID`, and the same
/// with `.help`, `.hint1` and `.hint2`.
struct Challenge {
  static constexpr int kHints = 2;

  std::string id;
  bool open;  ///< The scene has this challenge's path.
  bool passed;
  Message advice;
  double worstS;
};

/// Tries the left ball's method on every challenge's own path. Throws Cancelled.
std::vector<Challenge> judgeChallenges(const Document& document, const Progress& progress);

/// Changes the scene to the challenge's path.
Document withChallenge(const Document& document, const std::string& challenge);
/// Changes the left ball's method to one that passes the challenge.
Document withSolution(const Document& document, const std::string& challenge, const Language& language);

/// Judges a changing scene in the background, since a student's script may be slow.
class ChallengeJudge {
 public:
  /// Call at each frame with the last scene that baked. Returns the latest results, or none if the scene is
  /// no exercise. Rethrows a failure, such as running out of memory, once.
  std::vector<Challenge> update(const Document& baked, TaskRunner& tasks);

 private:
  std::optional<Document> requested_;
  Task<std::vector<Challenge>> judging_;
  std::vector<Challenge> latest_;
};

}  // namespace ballrig
