#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/keys/key_selection.h"
#include "editor/session/guided_class.h"
#include "editor/session/settings.h"
#include "ui/dialogs/export_dialogs.h"
#include "ui/widgets/input.h"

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
/// The table is made anew for each frame, so its states are plain values.
struct Command {
  std::string id;  ///< Also the id of its label, and with `.help` of its tooltip.
  std::string menu;
  std::string submenu;
  std::vector<Shortcut> shortcuts;
  std::function<void()> run;
  std::string label{};  ///< In the place of the id's text.
  bool enabled = true;
  bool checked = false;
  bool repeats = false;         ///< While its key is held.
  bool duringGestures = false;  ///< Its key works in the middle of a drag or a scrub.

  Command& checking(bool isChecked) {
    checked = isChecked;
    return *this;
  }
  Command& repeating() {
    repeats = true;
    return *this;
  }
  [[nodiscard]] std::string keysText(const Language& language) const {
    return shortcuts.empty() ? "" : shortcutText(shortcuts.front(), language);
  }
};

/// What commands ask of the window, and of the shell round them.
struct WindowState {
  bool help = false;
  bool curves = false;
  bool inspector = true;
  bool inspectorInClass = false;
  bool presenting = false;
  bool fullScreen = false;
  bool quitAsked = false;
  bool quit = false;  ///< Once nothing would be lost.
};

/// The menus, in order. The text of each is `menu.NAME`.
std::vector<std::string> menuNames();

/// What commands act on.
struct CommandTargets {
  Editor& editor;
  KeyClipboard& clipboard;
  Notice& notice;
  ProgressDialog& progressDialog;
  FileDialogs& files;
  ExportDialogs& exports;
  WindowState& windowState;
  GuidedClass& guide;
  Settings& settings;
  Preferences& preferences;  ///< Those in use, which the command line may have set.
  const Language& language;
};

/// "3 · Gimbal".
std::string classSceneTitle(std::size_t index, const Language& language);

/// The commands for the lesson that is open, as they stand now.
std::vector<Command> makeCommands(const CommandTargets& targets);

}  // namespace ballrig
