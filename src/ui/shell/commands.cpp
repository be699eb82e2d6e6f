#include "ui/shell/commands.h"

#include <map>

#include "editor/keys/key_selection.h"
#include "editor/keys/keying.h"
#include "editor/session/scene_files.h"
#include "editor/session/view_commands.h"
#include "homework/exercise.h"
#include "homework/package_script.h"
#include "importers/link.h"
#include "lessons/catalogue.h"
#include "ui/course/class_commands.h"
#include "ui/inspector/numbers_table.h"
#include "ui/marking/marks_panel.h"
#include "ui/shell/command_menu.h"

namespace ballrig {

namespace {

void copyLink(const CommandTargets& to) {
  Editor& editor = to.editor;
  checkBaked(editor);
  const std::string fragment = linkFragment({editor.edits.staged(), editor.view}, editor.file.origin.preset,
                                            editor.timeS(), editor.assets().files());
  ImGui::SetClipboardText((to.pageAddress + fragment).c_str());
  if (const auto& browser = to.files.browser()) browser->showInAddress(fragment);
  to.notice.inform({editor.preview.trail() ? "ui.link_copied_without_trail" : "ui.link_copied"});
}

void paste(const CommandTargets& to) {
  const char* text = ImGui::GetClipboardText();
  if (text != nullptr && isLink(text)) return to.files.openLink(text);
  if (!canPaste(to.editor, to.clipboard)) return to.notice.inform({"error.no_link"});
  to.progressDialog.after(
      {"command.paste_keys"},
      [document = to.editor.document(), keys = to.clipboard,
       timeS = to.editor.timeS()](const Progress& /*progress*/) { return pastedInto(document, keys, timeS); },
      [&editor = to.editor](PlacedKeys placed) { pasteKeys(editor, std::move(placed)); });
}

void addRecentFiles(std::vector<Command>& commands, const CommandTargets& to) {
  FileDialogs& files = to.files;
  const Menu recent{commands, "file", "recent"};
  if (files.recentFiles().empty()) recent.add("command.no_recent", {}, {}).enabled = false;
  for (const Path& path : files.recentFiles()) {
    const std::string label = to.language({"command.recent", {path.name(), path.parent().name()}});
    recent.add("command.recent#" + path.text(), {}, [&files, path] { files.open({.file = path}); }).label =
        label;
  }
}

void addPackageCommands(std::vector<Command>& commands, const CommandTargets& to) {
  for (const Package package : {Package::Max, Package::Blender}) {
    const std::string name = package == Package::Max ? "max" : "blender";
    for (const ScriptScope scope : {ScriptScope::WholeScene, ScriptScope::SelectedObject}) {
      const auto copy = [to, name, package, scope] {
        ImGui::SetClipboardText(packageScript(to.editor.edits.staged(), package, scope, to.language).c_str());
        to.notice.inform({"package.copied_" + name});
      };
      Menu{commands, "file", "copy_" + name}
          .add("command.copy_" + name + (scope == ScriptScope::WholeScene ? "_scene" : "_selected"), {}, copy)
          .enabled = canBeRigged(to.editor.document());
    }
  }
}

void addFileCommands(std::vector<Command>& commands, const CommandTargets& to) {
  FileDialogs& files = to.files;
  const bool desktop = !files.browser();
  const Menu file{commands, "file"};
  // A browser keeps Ctrl+N and Ctrl+Q for itself, and gives no way back to a file.
  file.add("command.new", {desktop ? ctrl('N') : Shortcut{letterKey('N'), {.alt = true}}},
           [&] { files.open({}); });
  file.add("command.new_exercise", {}, [&] { files.open({.preset = std::string(kExercisePreset)}); });
  file.add("command.mark", {}, [to] {
    chooseFolderToMark(to.files, [to](const Path& folder) {
      to.guide.leave();
      to.windowState.rig = false;
      to.marks.add({folder});
    });
  });
  file.add("command.open", {ctrl('O')}, [&] { files.chooseScene(); });
  file.add("command.gallery", {plain('L')}, [to] { to.windowState.gallery = true; });
  if (desktop) addRecentFiles(commands, to);
  file.add("command.save", {ctrl('S')}, [&] { files.save(); }).enabled = !to.guide.running();
  file.add("command.save_as", {ctrl('S', true)}, [&] { files.saveAs(); });

  const Menu exports{commands, "file", "export"};
  for (const ExportFormat& format : to.exports.formats()) {
    exports
        .add("command.export" + std::string(format.extension), {},
             [to, format] {
               to.progressDialog.afterBaking([to, format] {
                 to.exports.choose(format, to.guide.running() ? to.guide.caption(to.language) : "");
               });
             })
        .enabled = !to.exports.exporting();
  }
  addPackageCommands(commands, to);
  file.add("command.copy_numbers", {ctrl('C', true)}, [to] {
    ImGui::SetClipboardText(numbersAsText(to.editor, to.language).c_str());
    to.notice.inform({"ui.copied"});
  });
  file.add("command.copy_link", {}, [to] { to.progressDialog.afterBaking([to] { copyLink(to); }); });
  if (desktop) file.add("command.quit", {ctrl('Q')}, [to] { to.windowState.quitAsked = true; });
}

void addSelectionCommands(const Menu& edit, const CommandTargets& to) {
  Editor& editor = to.editor;
  const bool any = !editor.tools.selection.empty();
  edit.add("command.select_all", {ctrl('A')}, [&] { selectAllKeys(editor); });
  edit.add("command.copy_keys", {ctrl('C')},
           [to] {
             to.clipboard = copyKeys(to.editor);
             // Or a link that was copied earlier would be pasted instead.
             ImGui::SetClipboardText(to.language("ui.keys_copied").c_str());
           })
      .enabled = any;
  edit.add("command.paste_keys", {ctrl('V')}, [to] { paste(to); });
  const Shortcut asInBlender = shifted('D');
  edit.add("command.duplicate_keys", {ctrl('D'), asInBlender}, [&] { duplicateKeys(editor); }).enabled = any;
  if (const auto row = selectedRow(editor)) {
    edit.add(editor.document().schema()[row->parameter].textId() + ".remove", {{KeyCode::Delete}},
             [&editor, chosen = *row] { deleteRow(editor, chosen); });
  } else {
    edit.add("command.delete_keys", {{KeyCode::Delete}}, [&] { deleteKeys(editor, editor.tools.selection); })
        .enabled = any;
  }
}

void addEditCommands(std::vector<Command>& commands, const CommandTargets& to) {
  Editor& editor = to.editor;
  const Menu edit{commands, "edit"};
  const bool hasTrail = editor.preview.trail() || editor.edits.hasPending();
  edit.add("command.undo", {ctrl('Z')}, [&] { undo(editor); }).repeating().enabled =
      hasTrail || editor.edits.history.canUndo();
  edit.add("command.redo", {ctrl('Y'), ctrl('Z', true)}, [&] { editor.edits.history.redo(); })
      .repeating()
      .enabled = editor.edits.history.canRedo();

  const auto tracks = editor.document().trackParameters();
  const auto keyTheMainTrack = [&editor, tracks] {
    const auto& trail = editor.preview.trail();
    setKey(editor, trail ? std::string(trail->parameter) : tracks.at(0)->key);
  };
  // Enter does the same as the default button of the viewport's prompt.
  std::vector<Shortcut> keying{plain('K')};
  if (hasPoseTrail(editor)) keying.push_back({KeyCode::Enter});
  edit.add("command.set_key", keying, keyTheMainTrack).enabled = !tracks.empty();
  edit.addSwitch("command.auto_key", {plain('N')}, editor.tools.autoKey).enabled =
      !tracks.empty() || editor.tools.autoKey;
  edit.add("command.record", {plain('R')}, [&] { toggleRecording(editor); })
      .checking(editor.tools.recording)
      .enabled = !tracks.empty() || editor.tools.recording;
  const auto keepTrail = [to] {
    to.editor.preview.trail() ? to.notice.inform({"ui.kept", {keepTrailAsPath(to.editor)}})
                              : to.editor.edits.keepPending();
  };

  edit.add("command.keep_trail", {{KeyCode::Enter}}, keepTrail).enabled = hasTrail && !hasPoseTrail(editor);
  edit.add("command.discard_trail", {{KeyCode::Escape}},
           [&] { editor.preview.trail() ? editor.preview.easeFromTrail() : editor.edits.discardPending(); })
      .enabled = hasTrail;
  addSelectionCommands(edit, to);
  for (const Parameter& parameter : editor.lesson().schema.parameters) {
    if (parameter.shortcut == 0) continue;
    edit.add("command.next." + parameter.key, {plain(parameter.shortcut)},
             [&] { cycleChoice(editor, parameter.key); });
  }
}

void addPreferences(std::vector<Command>& commands, const CommandTargets& to) {
  const auto offer = [&](const std::string& submenu, const std::string& id, auto Preferences::*member,
                         auto value) -> Command& {
    const auto choose = [to, member, value] {
      to.preferences.*member = value;
      to.settings.change([&](Preferences& kept) { kept.*member = value; });
    };
    return Menu{commands, "view", submenu}.add(id, {}, choose).checking(to.preferences.*member == value);
  };
  offer("theme", "command.theme.dark", &Preferences::theme, Theme::Dark);
  offer("theme", "command.theme.light", &Preferences::theme, Theme::Light);
  for (const int percent : {75, 100, 125, 150, 200})
    offer("scale", "command.scale#" + std::to_string(percent), &Preferences::scale, percent / 100.0).label =
        to.language({"percent", {percent}});
  offer("language", "command.language.system", &Preferences::language, std::string());
  for (const std::string& code : languageCodes())
    offer("language", "command.language." + code, &Preferences::language, code);
}

void addStandardViews(std::vector<Command>& commands, Editor& editor) {
  const auto add = [&](const std::string& name, char key, StandardView view) {
    Menu{commands, "view", "look"}
        .add("command.view_" + name, {plain(key)}, [&editor, view] { lookFrom(editor, view); })
        .enabled = !editor.lesson().planar;
  };
  // T, F and L are taken, so each view has the letter of the axis that it looks along.
  add("top", 'Z', StandardView::Top);
  add("front", 'Y', StandardView::Front);
  add("side", 'X', StandardView::Side);
  add("perspective", 'P', StandardView::Perspective);
}

void addViewCommands(std::vector<Command>& commands, const CommandTargets& to) {
  Editor& editor = to.editor;
  WindowState& windowState = to.windowState;
  const Menu view{commands, "view"};
  view.add("command.cycle_panes", {plain('M')}, [&] { cyclePanes(editor.view); }).duringGestures = true;
  view.add("command.swap_methods", {plain('T')}, [&] { swapMethods(editor.view); }).duringGestures = true;
  view.add("command.frame", {plain('F')}, [&] { frameScene(editor); });
  view.add("command.follow", {}, [&] { setFollow(editor, !editor.view.follow); }).checked =
      editor.view.follow;
  addStandardViews(commands, editor);
  for (const Overlay& overlay : editor.lesson().overlays) {
    Command& command = Menu{commands, "view", "show"}.add("overlay." + std::string(overlay.id), {},
                                                          [&] { editor.view.toggle(overlay); });
    if (overlay.shortcut != 0) command.shortcuts = {plain(overlay.shortcut)};
    command.checked = editor.view.shows(overlay);
    command.duringGestures = true;
  }
  view.addSwitch("command.rig", {plain('S')}, windowState.rig).enabled = canBeRigged(editor.document());
  view.addSwitch("command.curves", {plain('C')}, windowState.curves);
  view.addSwitch("command.inspector", {plain('I')},
                 to.guide.running() ? windowState.inspectorInClass : windowState.inspector)
      .enabled = !windowState.presenting;
  const bool full = windowState.fullScreen || windowState.presenting;
  view.add("command.full_screen", {{KeyCode::F11}},
           [&windowState, full] {
             windowState.fullScreen = !full;
             windowState.presenting = false;
           })
      .checked = full;
  addPreferences(commands, to);
  Menu{commands, "help"}.add("command.help", {{KeyCode::F1}}, [&] { windowState.help = true; });
}

void addPlayCommands(std::vector<Command>& commands, Editor& editor) {
  Playback& playback = editor.playback;
  const Menu play{commands, "play"};
  play.add("command.play", {{KeyCode::Space}}, [&] { togglePlay(editor); });
  play.add("command.previous_frame", {{KeyCode::Left}}, [&] { stopAt(editor, playback.timeAfterFrames(-1)); })
      .repeating();
  play.add("command.next_frame", {{KeyCode::Right}}, [&] { stopAt(editor, playback.timeAfterFrames(1)); })
      .repeating();
  play.add("command.next_key", {{KeyCode::Up}}, [&] { seekKey(editor, true); }).repeating();
  play.add("command.previous_key", {{KeyCode::Down}}, [&] { seekKey(editor, false); }).repeating();
  play.add("command.first_frame", {{KeyCode::Home}}, [&] { stopAt(editor, 0); });
  play.add("command.last_frame", {{KeyCode::End}},
           [&] { stopAt(editor, playback.timing().timeOf(playback.timing().lastFrame())); });
  play.addSwitch("command.loop", {}, playback.loop);
  play.addSwitch("command.reverse", {}, playback.reverse);
  play.add("command.range_start", {shifted('B')}, [&] { setRangeEnd(editor, false, editor.timeS()); });
  play.add("command.range_end", {shifted('E'), plain('E')},
           [&] { setRangeEnd(editor, true, editor.timeS()); });
  play.add("command.range_whole", {}, [&] { editor.view.playRangeS.reset(); }).enabled =
      editor.view.playRangeS.has_value();
}

}  // namespace

std::string shortcutText(const Shortcut& shortcut, const Language& language) {
  const std::map<KeyCode, const char*> names{{KeyCode::Space, "key.space"},
                                             {KeyCode::Escape, "key.escape"},
                                             {KeyCode::Enter, "key.enter"},
                                             {KeyCode::Delete, "key.delete"},
                                             {KeyCode::Left, "key.left"},
                                             {KeyCode::Right, "key.right"},
                                             {KeyCode::Up, "key.up"},
                                             {KeyCode::Down, "key.down"},
                                             {KeyCode::Home, "key.home"},
                                             {KeyCode::End, "key.end"},
                                             {KeyCode::F1, "key.f1"},
                                             {KeyCode::F11, "key.f11"},
                                             {KeyCode::F5, "key.f5"},
                                             {KeyCode::PageUp, "key.page_up"},
                                             {KeyCode::PageDown, "key.page_down"}};
  const auto named = names.find(shortcut.key);
  std::string text =
      named == names.end() ? std::string(1, static_cast<char>(shortcut.key)) : language(named->second);
  if (shortcut.modifiers.alt) text = language({"key.alt", {text}});
  if (shortcut.modifiers.shift) text = language({"key.shift", {text}});
  return shortcut.modifiers.ctrl ? language({"key.ctrl", {text}}) : text;
}

std::vector<std::string> menuNames() {
  return {"file", "edit", "view", "play", "class", "help"};
}

std::vector<Command> makeCommands(const CommandTargets& targets) {
  std::vector<Command> commands;
  addFileCommands(commands, targets);
  addEditCommands(commands, targets);
  addViewCommands(commands, targets);
  addPlayCommands(commands, targets.editor);
  addClassCommands(commands, targets);
  return commands;
}

}  // namespace ballrig
