#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/editor.h"
#include "ui/file_dialogs.h"
#include "ui/input.h"

namespace ballrig {

struct Shortcut {
  KeyCode key = KeyCode::None;
  Modifiers modifiers{};

  bool operator==(const Shortcut&) const = default;
};

/// "Ctrl+Z".
std::string shortcutText(const Shortcut& shortcut, const Language& language);

/// Something that the user can ask for, declared once for the menus, the buttons, the keyboard and the help
/// sheet.
struct Command {
  std::string id;  ///< Also the id of its label, and with `.help` of its tooltip.
  std::string menu;
  std::vector<Shortcut> shortcuts;
  std::function<void()> run;
  std::function<bool()> enabled{};  ///< Always, if there is none.
  std::function<bool()> checked{};
  bool repeats = false;  ///< While its key is held.

  [[nodiscard]] bool isEnabled() const { return !enabled || enabled(); }
  [[nodiscard]] bool isChecked() const { return checked && checked(); }
  [[nodiscard]] std::string keysText(const Language& language) const {
    return shortcuts.empty() ? "" : shortcutText(shortcuts.front(), language);
  }
};

/// What commands ask of the window, and of the shell round them.
struct WindowWishes {
  bool help = false;
  bool fullScreen = false;
  bool quit = false;
};

/// The menus, in order. The text of each is `menu.NAME`.
std::vector<std::string> menuNames();

/// The commands for the lesson that is open.
std::vector<Command> makeCommands(Editor& editor, Notice& notice, FileDialogs& files, WindowWishes& wishes);

}  // namespace ballrig
