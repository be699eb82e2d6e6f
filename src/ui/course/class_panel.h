#pragma once

#include <optional>

#include "editor/session/guided_class.h"
#include "ui/course/step_form.h"

namespace ballrig {

/// The list of a teacher's steps, and the form of the selected one.
class ClassPanel {
 public:
  void draw(const Panel& panel, ClassEditor& editor, const Rect& rect);

 private:
  void drawSteps(const Panel& panel, ClassEditor& editor);

  StepForm form_;
  std::optional<std::size_t> scrolledTo_;
};

/// Draws a question's choices, if the step has or follows one, in a strip that it takes off the top of
/// `stage`. A click counts a vote, and a right click takes one back.
void drawBallot(Widgets& widgets, GuidedClass& guide, Rect& stage);

}  // namespace ballrig
