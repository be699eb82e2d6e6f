#pragma once

#include <span>

#include "editor/session/editor.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/shell/commands.h"
#include "ui/shell/notice.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// The objects that a panel draws with and acts on. Valid for one frame.
struct Panel {
  Editor& editor;
  Widgets& widgets;
  Notice& notice;
  ProgressDialog& progressDialog;
  FileDialogs& files;
  std::span<const Command> commands;

  [[nodiscard]] const Command& command(std::string_view id) const;
  void run(const Command& command) const;

  /// Buttons that take their label, tooltip, state and action from a command.
  void commandButton(std::string_view id, ButtonLook look = {}) const;
  void commandButton(std::string_view id, Icon icon, ButtonLook look = {}) const;

  /// A number field. The typed value goes to `use` as one undo step, and any error goes to the notice.
  void numberField(const std::string& name, double value, float widthPx,
                   const std::function<void(double)>& use) const;
};

}  // namespace ballrig
