#pragma once

#include <vector>

#include "editor/session/class_editor.h"
#include "ui/activities/activity.h"
#include "ui/course/class_panel.h"

namespace ballrig {

/// Writing a class of one's own: its steps in a list, and the selected one in the panes.
class WritingClass final : public Activity {
 public:
  WritingClass(const ShellContext& context, GuidedClass& guide) : Activity(context), guide_(guide) {}

  /// While it is presented, the class is being given, and no change goes into it.
  [[nodiscard]] bool wanted() override { return state_ == State::Open && !context_.window.presenting; }
  void leave() override { state_ = State::Closed; }
  [[nodiscard]] ActivityPanels panels(const Panel& panel, const glm::dvec2& windowPx) override;
  [[nodiscard]] ActivityLook look() override;
  [[nodiscard]] Work* workToSave() override { return &guide_.own; }
  [[nodiscard]] Work& workToUndo() override;
  void addCommands(std::vector<Command>& commands) override;
  bool update() override;
  void note(nlohmann::json& bookmark) override;
  void resume(const nlohmann::json& bookmark) override;

 private:
  enum class State { Closed, Open, OpensAfterPresenting };

  void beginWith(Course course);
  /// Opens the editor on the teacher's class as it is, without any answers or changes made while giving it.
  void edit();
  /// Draws the two tabs at the top of `side`, and returns the rest of it.
  Rect drawTabs(Widgets& widgets, const Rect& side);

  GuidedClass& guide_;
  ClassEditor editor_{context_.editor, guide_};
  ClassPanel panel_;
  State state_ = State::Closed;
  bool sceneTab_ = false;
};

}  // namespace ballrig
