#pragma once

#include <optional>
#include <string>

#include "scene/stage.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// A handle that can take the keyboard's focus.
struct FocusableHandle {
  std::string name;
  const StagedPane* pane;
  const Handle* handle;
};

/// The one whose control has this name.
std::optional<FocusableHandle> handleNamed(const Stage& stage, const std::string& name);

/// Offers the panes' main handles to the keyboard, and tells a screen reader what each pane shows.
void addStageControls(const Panel& panel, const Stage& stage);

}  // namespace ballrig
