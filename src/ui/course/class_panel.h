#pragma once

#include "ui/course/step_form.h"
#include "ui/shell/panel.h"

namespace ballrig {

class ClassDialogs;

/// The editor of a teacher's own class: its steps, and the form of the selected one.
class ClassPanel {
 public:
  ClassPanel(ClassDialogs& dialogs, GuidedClass& guide) : dialogs_(dialogs), guide_(guide) {}

  /// Draws the two tabs at the top of `side`, and returns the rest of it.
  Rect drawTabs(const Panel& panel, const Rect& side);
  void draw(const Panel& panel, const Rect& rect);

 private:
  void drawSteps(const Panel& panel, ClassDraft& draft);
  void drawStepButtons(const Panel& panel, ClassDraft& draft);

  ClassDialogs& dialogs_;
  GuidedClass& guide_;
  StepForm form_;
  std::optional<std::size_t> scrolledTo_;
};

/// Shows the draft's selected step in the panes, or the user's own scene if it has none.
void showSelectedStep(const ClassDraft& draft, GuidedClass& guide);

}  // namespace ballrig
