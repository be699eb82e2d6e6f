#pragma once

#include <map>
#include <span>

#include "base/text.h"
#include "document/document.h"
#include "formats/scenes/scene_comments.h"
#include "scene/view.h"

namespace ballrig {

/// A teacher's text, by language code. The code "" stands for every language.
struct Wording {
  std::map<std::string, std::string> byLanguage{};

  /// Falls back on any other language.
  [[nodiscard]] std::string in(const Language& language) const;
  bool operator==(const Wording&) const = default;
};

enum class StepKind { Plain, Question, Motion, Answer };

/// In the order of StepKind. The text of each is `class.kind.NAME`.
std::vector<std::string> stepKindNames();

/// A run of steps with one title.
struct ClassPart {
  Wording title{};
  std::optional<int> key{};  ///< The number key that goes to it, if the class chooses its own.

  bool operator==(const ClassPart&) const = default;
};

enum class GoalKind { Roll, Switch, Scrub, Lock, Pose };

/// In the order of GoalKind. The text of each is `class.goal.NAME`.
std::vector<std::string> goalKindNames();

/// What a step waits for a learner to do, when the class is taken alone.
struct Goal {
  GoalKind kind = GoalKind::Roll;
  std::vector<glm::dvec3> throughM{};  ///< Roll: the places on the floor to take the ball to, in order.
  std::optional<double> toS{};         ///< Scrub: the time. If empty, that of the worst difference.
  double turnDeg = 180;  ///< Pose: the ball is to be where it started, turned by this about the vertical.
  Wording done{};        ///< Takes the caption's place once the goal is met.

  [[nodiscard]] bool rollsBall() const { return kind == GoalKind::Roll || kind == GoalKind::Pose; }
  [[nodiscard]] bool needsDrag() const { return rollsBall() || kind == GoalKind::Lock; }
  [[nodiscard]] glm::dquat wantedTurn() const { return glm::angleAxis(glm::radians(turnDeg), kUp); }
  bool operator==(const Goal&) const = default;
};

/// One answer to a question.
struct Choice {
  Wording words{};
  Wording reason{};  ///< Why it is right or wrong, for a learner who picks it.

  bool operator==(const Choice&) const = default;
};

/// What one press of the presenter's remote shows.
struct ClassStep {
  Document document;
  std::string preset{};  ///< The preset that `document` was made from, if any.
  View view{};
  double atS = 0;
  std::optional<double> playToS{};
  double speed = 1;
  Wording caption{};
  StepKind kind = StepKind::Plain;
  std::vector<Choice> choices{};  ///< What the class votes on.
  std::optional<std::size_t> correct{};
  std::optional<Goal> goal{};
  ClassPart part{};
  std::vector<std::string> panels{};  ///< The inspector's groups to show beside the panes.
  std::string highlight{};
  bool wholeRoute = false;  ///< The whole route stays in view, however small that makes the ball.
  bool inShortForm = false;
  std::vector<SceneComment>
      comments{};  ///< Those in and above the step's text. A `key` is one of the step's.

  /// Where the scene ends. Empty if it is too long, or takes its timing from a clip that is missing.
  [[nodiscard]] std::optional<double> endS() const;
  /// Also keeps the step's times inside the new scene.
  void setDocument(Document next);
  [[nodiscard]] double lastS() const { return playToS.value_or(atS); }
  [[nodiscard]] bool isExercise() const;
  [[nodiscard]] bool asks() const { return kind == StepKind::Question || !choices.empty(); }
  /// Whether it shows the answer of a question before it. A step that only shows the motion does not.
  [[nodiscard]] bool answers() const { return !asks() && kind != StepKind::Motion; }
  bool operator==(const ClassStep&) const = default;
};

/// Where a ClassPart lies among the steps.
struct PartRange {
  std::size_t first;
  std::size_t count;
  std::optional<int> key;
};

/// A class, in the teacher's sense.
struct Course {
  Wording title{};
  std::vector<ClassStep> steps{};
  std::vector<SceneComment> comments{};  ///< Those that belong to no step.

  /// It is a student's copy, in which a script may be unfinished.
  bool holdsAnswers = false;
  bool alone = false;  ///< It opens for one learner, and not for a teacher with an audience.

  /// If no part has a key of its own, the first nine get 1 to 9.
  [[nodiscard]] std::vector<PartRange> parts() const;
  [[nodiscard]] PartRange partOf(std::size_t step) const;
  /// For example, "3 · Gimbal".
  [[nodiscard]] std::string titleOf(const PartRange& part, const Language& language) const;
  /// The question whose votes belong on screen at `step`: its own, or the one that it follows up.
  [[nodiscard]] std::optional<std::size_t> questionAt(std::size_t step) const;
  /// Whether that question is still open at `step`, and the class ends there or asks another next.
  [[nodiscard]] bool owesAnswerAt(std::size_t step) const;
  /// Has no steps if none is marked for it.
  [[nodiscard]] Course shortForm() const;

  bool operator==(const Course&) const = default;
};

}  // namespace ballrig
