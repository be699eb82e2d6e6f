#pragma once

#include <functional>
#include <span>
#include <string>

#include "ui/dialogs/file_picker.h"
#include "ui/shell/command.h"
#include "ui/shell/notice.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

class Activities;
class Settings;

/// How the window is laid out, whatever the activity.
struct WindowState {
  /// What hides everything else.
  enum class Cover { None, Gallery, Blank };

  Cover cover = Cover::None;
  bool curves = false;
  bool presenting = false;
  bool fullScreen = false;
  bool simple = false;  ///< The window has the few controls of the first screen, and not the editor's.
};

/// The parts of the window that commands and dialogs act on. They last as long as the Shell, so a callback
/// may keep a copy of this.
struct ShellContext {
  Editor& editor;
  const Language& language;
  WindowState& window;
  Notice& notice;
  Dialogs& dialogs;
  FilePicker& files;
  Activities& activities;
  Settings& settings;
};

/// The same, with what a panel draws with. Valid for one frame.
struct Panel : ShellContext {
  Widgets& widgets;
  std::span<const Command> commands;

  [[nodiscard]] const Command& command(std::string_view id) const;
  void run(const Command& command) const;

  /// Buttons that take their label, tooltip, state and action from a command.
  void commandButton(std::string_view id, ButtonLook look = {}) const;
  void commandButton(std::string_view id, Icon icon, ButtonLook look = {}) const;
  /// With a shorter label than the menu's.
  void commandButton(std::string_view id, const std::string& label, ButtonLook look) const;
  void playButton(const glm::dvec2& sizePx) const;

  /// A number field. The typed value goes to `use` as one undo step, and any error goes to the notice.
  void numberField(const std::string& name, double value, float widthPx,
                   const std::function<void(double)>& use) const;
};

}  // namespace ballrig
