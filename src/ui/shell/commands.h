#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/jobs/class_marks.h"
#include "editor/keys/key_selection.h"
#include "editor/session/guided_class.h"
#include "editor/session/settings.h"
#include "ui/course/class_dialogs.h"
#include "ui/dialogs/export_dialogs.h"
#include "ui/widgets/input.h"

namespace ballrig {

struct Shortcut {
  KeyCode key = KeyCode::None;
  Modifiers modifiers{};

  bool operator==(const Shortcut&) const = default;
};

/// For example, "Ctrl+Z".
std::string shortcutText(const Shortcut& shortcut, const Language& language);

/// A user action, declared once for the menus, the buttons, the keyboard and the help sheet.
/// The list of commands is rebuilt every frame, so `enabled` and `checked` are plain values.
struct Command {
  std::string id;  ///< Also the text id of the label, and, with `.help` added, of the tooltip.
  std::string menu;
  std::string submenu;
  std::vector<Shortcut> shortcuts;
  std::function<void()> run;
  std::string label{};  ///< If not empty, replaces the text of `id`.
  bool enabled = true;
  bool checked = false;
  bool repeats = false;         ///< Repeats while its key is held.
  bool duringGestures = false;  ///< Its shortcut also works during a drag or a scrub.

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

/// The window and panel state that commands change.
struct WindowState {
  bool help = false;
  bool gallery = false;
  bool blank = false;
  bool rig = false;
  bool curves = false;
  bool inspector = true;
  bool inspectorInClass = false;
  bool presenting = false;
  bool fullScreen = false;
  bool quitAsked = false;
  bool quit = false;  ///< Set once quitting would lose no work.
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
  Preferences& preferences;  ///< The preferences in use, including command-line overrides.
  const Language& language;
  const std::string& pageAddress;
  ClassMarks& marks;
  ClassDialogs& classes;
};

/// The commands for the open lesson, with their current states.
std::vector<Command> makeCommands(const CommandTargets& targets);

}  // namespace ballrig
