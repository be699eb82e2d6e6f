#pragma once

#include <optional>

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

}  // namespace ballrig
