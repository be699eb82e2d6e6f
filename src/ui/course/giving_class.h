#pragma once

#include <optional>
#include <vector>

#include "editor/session/guided_class.h"
#include "ui/activities/activity.h"

namespace ballrig {

/// Giving a class or taking one, step by step: the built-in one, a lesson's own steps, or a teacher's.
class GivingClass final : public Activity {
 public:
  GivingClass(const ShellContext& context, RenderPicture renderPicture)
      : Activity(context), guide_(context.editor), renderPicture_(std::move(renderPicture)) {}

  [[nodiscard]] const GuidedClass& guide() const { return guide_; }
  [[nodiscard]] GuidedClass& guide() { return guide_; }

  [[nodiscard]] bool wanted() override { return guide_.running(); }
  void leave() override { guide_.leave(); }
  [[nodiscard]] ActivityPanels panels(const Panel& panel, const glm::dvec2& windowPx) override;
  [[nodiscard]] ActivityLook look() override { return lookOfStep(guide_, context_); }
  [[nodiscard]] Work* workToSave() override;
  void beforeSaving() override { guide_.keepAnswer(); }
  [[nodiscard]] Work& workToUndo() override;
  [[nodiscard]] std::vector<Work*> works() override { return {&guide_.own, &guide_.answers}; }
  void addCommands(std::vector<Command>& commands) override;
  [[nodiscard]] std::optional<Opening> opening(const Opened& opened) override;
  bool update() override;
  void note(nlohmann::json& bookmark) override;
  void resume(const nlohmann::json& bookmark) override;

  /// Puts a change on show among the answers, if it is work to keep.
  void keepAnswer();
  /// The class must be running.
  static ActivityLook lookOfStep(GuidedClass& guide, const ShellContext& context);

 private:
  /// Whether a change is work to keep. Any other only makes a point, and is kept only if the user saves.
  [[nodiscard]] bool isAnswering() const;
  void addParts(std::vector<Command>& commands);
  void open(const ClassText& text);

  GuidedClass guide_;
  RenderPicture renderPicture_;
  int sceneSeen_ = 0;  ///< Editor::scenesOpened().
};

}  // namespace ballrig
