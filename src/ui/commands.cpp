#include "ui/commands.h"

#include <map>

#include "editor/keying.h"
#include "editor/viewing.h"

namespace ballrig {

namespace {

Shortcut plain(char capital) {
  return {letterKey(capital)};
}

Shortcut ctrl(char capital, bool shift = false) {
  return {letterKey(capital), {.ctrl = true, .shift = shift}};
}

std::vector<Command> fileCommands(FileDialogs& files, WindowWishes& wishes) {
  return {
      {"command.open", "file", {ctrl('O')}, [&] { files.chooseScene(); }},
      {"command.save", "file", {ctrl('S')}, [&] { files.save(); }},
      {"command.save_as", "file", {ctrl('S', true)}, [&] { files.saveAs(); }},
      {"command.quit", "file", {ctrl('Q')}, [&] { files.afterAskingToSave([&] { wishes.quit = true; }); }},
  };
}

std::vector<Command> editCommands(Editor& editor, Notice& notice) {
  const auto hasTrail = [&] { return editor.trail().has_value(); };
  const auto keyTheMainTrack = [&] {
    const auto& trail = editor.trail();
    setKey(editor, trail ? std::string(trail->parameter) : editor.document().trackParameters().at(0)->key);
  };
  std::vector<Command> commands{
      {"command.undo",
       "edit",
       {ctrl('Z')},
       [&] { undo(editor); },
       [&] { return editor.trail() || editor.history().canUndo(); },
       {},
       true},
      {"command.redo",
       "edit",
       {ctrl('Y'), ctrl('Z', true)},
       [&] { editor.history().redo(); },
       [&] { return editor.history().canRedo(); },
       {},
       true},
      {"command.set_key",
       "edit",
       {plain('K')},
       keyTheMainTrack,
       [&] { return !editor.document().trackParameters().empty(); }},
      {"command.auto_key",
       "edit",
       {plain('N')},
       [&] { editor.autoKey = !editor.autoKey; },
       {},
       [&] { return editor.autoKey; }},
      {"command.delete_keys",
       "edit",
       {{KeyCode::Delete}},
       [&] { deleteKeys(editor, editor.selection); },
       [&] { return !editor.selection.empty(); }},
      {"command.keep_trail",
       "edit",
       {{KeyCode::Enter}},
       [&] {
         notice.inform({"ui.kept", {keepTrailAsPath(editor)}});
       },
       hasTrail},
      {"command.discard_trail", "edit", {{KeyCode::Escape}}, [&] { editor.easeFromTrail(); }, hasTrail},
  };
  for (const Parameter& parameter : editor.lesson().schema.parameters) {
    if (parameter.shortcut == 0) continue;
    commands.push_back({"command.next." + parameter.key, "edit", {plain(parameter.shortcut)}, [&] {
                          cycleChoice(editor, parameter.key);
                        }});
  }
  return commands;
}

std::vector<Command> viewCommands(Editor& editor, WindowWishes& wishes) {
  std::vector<Command> commands{
      {"command.cycle_panes", "view", {plain('M')}, [&] { cyclePanes(editor.view); }},
      {"command.swap_methods", "view", {plain('T')}, [&] { swapMethods(editor.view); }},
      {"command.frame", "view", {plain('F')}, [&] { frameScene(editor); }},
      {"command.follow",
       "view",
       {},
       [&] { setFollow(editor, !editor.view.follow); },
       {},
       [&] { return editor.view.follow; }},
  };
  for (const Overlay& overlay : editor.lesson().overlays) {
    commands.push_back(
        {"overlay." + std::string(overlay.id),
         "view",
         overlay.shortcut == 0 ? std::vector<Shortcut>() : std::vector{plain(overlay.shortcut)},
         [&] { editor.view.toggle(overlay); },
         {},
         [&] { return editor.view.shows(overlay); }});
  }
  commands.push_back({"command.full_screen",
                      "view",
                      {{KeyCode::F11}},
                      [&] { wishes.fullScreen = !wishes.fullScreen; },
                      {},
                      [&] { return wishes.fullScreen; }});
  commands.push_back({"command.help", "help", {{KeyCode::F1}}, [&] { wishes.help = true; }});
  return commands;
}

std::vector<Command> playCommands(Editor& editor) {
  Playback& playback = editor.playback();
  const auto step = [&](int frames) {
    return [&, frames] { stopAt(editor, playback.timeAfterFrames(frames)); };
  };
  const auto lastFrameS = [&playback] { return playback.timing().timeOf(playback.timing().lastFrame()); };
  return {
      {"command.play", "play", {{KeyCode::Space}}, [&] { togglePlay(editor); }},
      {"command.previous_frame", "play", {{KeyCode::Left}}, step(-1), {}, {}, true},
      {"command.next_frame", "play", {{KeyCode::Right}}, step(1), {}, {}, true},
      {"command.next_key", "play", {{KeyCode::Up}}, [&] { seekKey(editor, true); }, {}, {}, true},
      {"command.previous_key", "play", {{KeyCode::Down}}, [&] { seekKey(editor, false); }, {}, {}, true},
      {"command.first_frame", "play", {{KeyCode::Home}}, [&] { stopAt(editor, 0); }},
      {"command.last_frame",
       "play",
       {{KeyCode::End}},
       [&editor, lastFrameS] { stopAt(editor, lastFrameS()); }},
      {"command.loop",
       "play",
       {},
       [&] { playback.loop = !playback.loop; },
       {},
       [&] { return playback.loop; }},
      {"command.reverse",
       "play",
       {},
       [&] { playback.reverse = !playback.reverse; },
       {},
       [&] { return playback.reverse; }},
  };
}

}  // namespace

std::string shortcutText(const Shortcut& shortcut, const Language& language) {
  const std::map<KeyCode, const char*> names{
      {KeyCode::Space, "key.space"},   {KeyCode::Escape, "key.escape"}, {KeyCode::Enter, "key.enter"},
      {KeyCode::Delete, "key.delete"}, {KeyCode::Left, "key.left"},     {KeyCode::Right, "key.right"},
      {KeyCode::Up, "key.up"},         {KeyCode::Down, "key.down"},     {KeyCode::Home, "key.home"},
      {KeyCode::End, "key.end"},       {KeyCode::F1, "key.f1"},         {KeyCode::F11, "key.f11"}};
  const auto named = names.find(shortcut.key);
  std::string text =
      named == names.end() ? std::string(1, static_cast<char>(shortcut.key)) : language(named->second);
  if (shortcut.modifiers.shift) text = language({"key.shift", {text}});
  return shortcut.modifiers.ctrl ? language({"key.ctrl", {text}}) : text;
}

std::vector<std::string> menuNames() {
  return {"file", "edit", "view", "play", "help"};
}

std::vector<Command> makeCommands(Editor& editor, Notice& notice, FileDialogs& files, WindowWishes& wishes) {
  std::vector<Command> all;
  for (const auto& some : {fileCommands(files, wishes), editCommands(editor, notice),
                           viewCommands(editor, wishes), playCommands(editor)}) {
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

}  // namespace ballrig
