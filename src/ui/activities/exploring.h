#pragma once

#include <optional>
#include <vector>

#include "ui/activities/activity.h"

namespace ballrig {

/// Dragging, keying and saving the user's own scene, beside its inspector.
class Exploring final : public Activity {
 public:
  using Activity::Activity;

  [[nodiscard]] bool wanted() override { return true; }
  [[nodiscard]] ActivityPanels panels(const Panel& panel, const glm::dvec2& windowPx) override;
  [[nodiscard]] bool canBeSimple() const override { return true; }
  void addCommands(std::vector<Command>& commands) override;
  [[nodiscard]] std::optional<Opening> opening(const Opened& opened) override;
  /// Opens the scene, clip or table among them, which finds the others by name. If there is none, each goes
  /// to a parameter that accepts its extension.
  bool takeDrop(const FilesDropped& dropped) override;
};

}  // namespace ballrig
