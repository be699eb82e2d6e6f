#pragma once

#include <optional>
#include <vector>

#include "editor/work/marking_work.h"
#include "ui/activities/activity.h"
#include "ui/marking/marks_panel.h"

namespace ballrig {

/// Marking what a class has handed in: the table of marks, beside the selected student's ball.
class MarkingClass final : public Activity {
 public:
  explicit MarkingClass(const ShellContext& context);

  [[nodiscard]] const MarkingWork& work() const { return work_; }

  [[nodiscard]] bool wanted() override { return work_.isOpen(); }
  [[nodiscard]] ActivityPanels panels(const Panel& panel, const glm::dvec2& windowPx) override;
  [[nodiscard]] ActivityLook look() override;
  [[nodiscard]] Work* workToSave() override;
  [[nodiscard]] Work& workToUndo() override;
  [[nodiscard]] std::vector<Work*> works() override { return {&work_}; }
  void addCommands(std::vector<Command>& commands) override;
  [[nodiscard]] std::optional<Opening> opening(const Opened& opened) override;
  bool takeDrop(const FilesDropped& dropped) override;
  bool update() override;
  void note(nlohmann::json& bookmark) override;
  void resume(const nlohmann::json& bookmark) override;

 private:
  MarkingWork work_;
  MarksPanel panel_{context_, work_};
};

}  // namespace ballrig
