#pragma once

#include "editor/session/attempt.h"
#include "ui/course/giving_class.h"
#include "ui/course/hand.h"
#include "ui/course/learner_strip.h"

namespace ballrig {

/// Taking the tour, or any class alone: a step waits for its goal to be met or its question answered.
class TakingClass final : public Activity {
 public:
  /// The class, its side panels and a student's answers are those of `giving`.
  TakingClass(const ShellContext& context, GivingClass& giving)
      : Activity(context), guide_(giving.guide()), giving_(giving) {}

  [[nodiscard]] bool wanted() override;
  [[nodiscard]] ActivityPanels panels(const Panel& panel, const glm::dvec2& windowPx) override;
  [[nodiscard]] ActivityLook look() override;
  [[nodiscard]] Work* workToSave() override { return giving_.workToSave(); }
  void beforeSaving() override { giving_.beforeSaving(); }
  [[nodiscard]] Work& workToUndo() override { return giving_.workToUndo(); }
  [[nodiscard]] bool mustBeSimple() const override;
  [[nodiscard]] bool moving() const override;

  void addCommands(std::vector<Command>& commands) override;
  [[nodiscard]] std::optional<Opening> opening(const Opened& opened) override;
  bool update() override;

  /// Null unless the step on show has a goal.
  [[nodiscard]] const Attempt* attempt() const {
    return visit_ && visit_->attempt ? &*visit_->attempt : nullptr;
  }

 private:
  /// What the learner has done in the step on show.
  struct Visit {
    int scene = 0;  ///< Editor::scenesOpened().
    std::optional<Attempt> attempt{};
    std::vector<std::size_t> picked{};  ///< The choices, in the order that they were tried.
    std::optional<std::pair<std::string, std::string>> answerCaption{};  ///< After its language's code.
    Hand hand{};
    std::string handle{};  ///< The one that the goal needs dragged, if any.
    glm::dvec2 framedForPx{0};
    bool focused = false;
  };

  void beginVisit();
  /// Whether the step has nothing left to wait for.
  [[nodiscard]] bool stepDone() const;
  [[nodiscard]] bool answeredRight() const;
  [[nodiscard]] std::string reasonFor(std::size_t choice);
  [[nodiscard]] StripContent stripContent(const Panel& panel);
  void markStage(const Panel& panel, Stage& stage);
  void advance();
  void startTour(std::optional<std::size_t> step);

  GuidedClass& guide_;
  GivingClass& giving_;
  std::optional<Visit> visit_;
};

}  // namespace ballrig
