#include "editor/session/view_commands.h"
#include "base/strings.h"
#include "base/system/system.h"
#include "editor/keys/keying.h"
#include "ui/activities/activity.h"
#include "ui/dialogs/help_sheet.h"
#include "ui/dialogs/saving.h"
#include "ui/shell/commands.h"

namespace ballrig {
namespace {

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

/// Only the way to the other screen is offered.
void addEditorSwitch(std::vector<Command>& commands, const ShellContext& context, Preferences& preferences) {
  const bool toEditor = context.window.simple;
  const auto change = [context, &preferences, toEditor] {
    context.activities.leaveAll();
    if (!context.activities.current().canBeSimple()) context.notice.inform({"ui.simple_later"});
    context.window.curves = false;
    context.activities.side.inspectorOn() = true;
    preferences.fullEditor = toEditor;
    context.settings.change([&](Preferences& kept) { kept.fullEditor = toEditor; });
  };
  const Menu view{commands, "view"};
  Command& command = view.add(toEditor ? "command.editor" : "command.simple", {shifted('I')}, change);
  // The inspector is part of the editor, so its key leads there.
  if (toEditor) command.shortcuts.push_back(plain('I'));
  command.enabled = !context.window.presenting;
}

}  // namespace

void addViewCommands(std::vector<Command>& commands, const ShellContext& context) {
  Editor& editor = context.editor;
  WindowState& window = context.window;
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
  view.addSwitch("command.curves", {plain('C')}, window.curves);
  context.activities.side.addCommands(view, window.presenting || window.simple);
  const bool full = window.fullScreen || window.presenting;
  view.add("command.full_screen", {{KeyCode::F11}},
           [&window, full] {
             window.fullScreen = !full;
             window.presenting = false;
           })
      .checked = full;
  Menu{commands, "help"}.add("command.help", {{KeyCode::F1}},
                             [context] { context.dialogs.show(drawHelpSheet); });
  if (bundledNotices().empty()) return;
  Menu{commands, "help"}.add("command.licences", {}, [context] {
    saveText(
        context,
        {.title = "chooser.save_licences", .extensions = {".txt"}, .start = Path("ballrig-licences.txt")},
        [](std::ostream& out, const Progress& /*progress*/) { out << bundledNotices(); });
  });
}

void addAboutCommand(std::vector<Command>& commands, const ShellContext& context,
                     const std::function<std::string()>& about) {
  Menu{commands, "help"}.add("command.about_us", {}, [context, &about] {
    const std::string text = about();
    const auto copy = [context, text] {
      ImGui::SetClipboardText(text.c_str());
      context.notice.inform({"about.copied"});
    };
    context.dialogs.ask({"about.title", {"plain", {trimmed(text)}}, {{"about.copy", copy}, {"ui.close"}}});
  });
}

void addPreferenceCommands(std::vector<Command>& commands, const ShellContext& context,
                           Preferences& preferences) {
  addEditorSwitch(commands, context, preferences);
  const auto offer = [&](const std::string& submenu, const std::string& id, auto Preferences::*member,
                         auto value) -> Command& {
    const auto choose = [&preferences, &settings = context.settings, member, value] {
      preferences.*member = value;
      settings.change([&](Preferences& kept) { kept.*member = value; });
    };
    return Menu{commands, "view", submenu}.add(id, {}, choose).checking(preferences.*member == value);
  };
  offer("theme", "command.theme.dark", &Preferences::theme, Theme::Dark);
  offer("theme", "command.theme.light", &Preferences::theme, Theme::Light);
  for (const int percent : {75, 100, 125, 150, 200})
    offer("scale", "command.scale#" + std::to_string(percent), &Preferences::scale, percent / 100.0).label =
        context.language({"percent", {percent}});
  offer("language", "command.language.system", &Preferences::language, std::string());
  for (const std::string& code : languageCodes())
    offer("language", "command.language." + code, &Preferences::language, code);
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

}  // namespace ballrig
