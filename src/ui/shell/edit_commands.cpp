#include <imgui.h>
#include <algorithm>

#include "editor/keys/keying.h"
#include "editor/session/undo.h"
#include "editor/session/view_commands.h"
#include "importers/link.h"
#include "ui/activities/activity.h"
#include "ui/dialogs/opening.h"
#include "ui/shell/commands.h"

namespace ballrig {
namespace {

void paste(const ShellContext& context, KeyClipboard& clipboard) {
  const char* text = ImGui::GetClipboardText();
  if (text != nullptr && isLink(text)) return openLink(context, text);
  if (!canPaste(context.editor, clipboard)) return context.notice.inform({"error.no_link"});
  context.dialogs.after(
      {"command.paste_keys"},
      [document = context.editor.document(), keys = clipboard, timeS = context.editor.timeS()](
          const Progress& /*progress*/) { return pastedInto(document, keys, timeS); },
      [&editor = context.editor](PlacedKeys placed) { pasteKeys(editor, std::move(placed)); });
}

/// Moves the keys at the playhead by a frame, and the playhead with them.
void addKeyNudges(const Menu& edit, Editor& editor) {
  Selection here;
  for (const Parameter* parameter : editor.document().trackParameters()) {
    const Track& track = editor.document().track(parameter->key);
    if (const auto index = track.indexAt(editor.timeS()))
      here.insert({parameter->key, track.keys()[*index].timeS});
  }
  const Timing& timing = editor.playback.timing();
  for (const double frames : {-1, 1}) {
    const double toS = timing.snapped(editor.timeS() + frames / timing.fps);
    const auto nudge = [&editor, here, toS] {
      editor.tools.selection = here;
      KeyMove(editor, *here.begin()).to(toS - here.begin()->timeS, glm::dvec3(0), true);
      stopAt(editor, toS);
    };
    // A key would replace the one that it landed on.
    const bool free = std::ranges::none_of(here, [&](const KeyRef& key) {
      return editor.document().track(key.parameter).indexAt(toS).has_value();
    });
    edit.add(frames < 0 ? "command.key_earlier" : "command.key_later",
             {{frames < 0 ? KeyCode::Left : KeyCode::Right, {.shift = true}}}, nudge)
        .repeating()
        .enabled = !here.empty() && free;
  }
}

void addSelectionCommands(const Menu& edit, const ShellContext& context, KeyClipboard& clipboard) {
  Editor& editor = context.editor;
  const bool any = !editor.tools.selection.empty();
  edit.add("command.select_all", {ctrl('A')}, [&] { selectAllKeys(editor); });
  edit.add("command.copy_keys", {ctrl('C')},
           [context, &clipboard] {
             clipboard = copyKeys(context.editor);
             // Or a link that was copied earlier would be pasted instead.
             ImGui::SetClipboardText(context.language("ui.keys_copied").c_str());
           })
      .enabled = any;
  edit.add("command.paste_keys", {ctrl('V')}, [context, &clipboard] { paste(context, clipboard); });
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

/// Motion that is not kept is newer than the last step of the work, so it is undone first.
void addUndoCommands(const Menu& edit, Editor& editor, Work& work) {
  const auto undo = [&] {
    if (undoMotion(editor)) return;
    work.steps().undo();
    work.showPresent();
  };
  const auto redo = [&] {
    if (redoMotion(editor)) return;
    work.steps().redo();
    work.showPresent();
  };
  edit.add("command.undo", {ctrl('Z')}, undo).repeating().enabled =
      canUndoMotion(editor) || work.steps().canUndo();
  edit.add("command.redo", {ctrl('Y'), ctrl('Z', true)}, redo).repeating().enabled =
      canRedoMotion(editor) || work.steps().canRedo();
}

}  // namespace

void addEditCommands(std::vector<Command>& commands, const ShellContext& context, KeyClipboard& clipboard,
                     bool prompts) {
  Editor& editor = context.editor;
  const Menu edit{commands, "edit"};
  const bool hasTrail = editor.hasUnkeptMotion();
  addUndoCommands(edit, editor, context.activities.current().workToUndo());
  const auto tracks = editor.document().trackParameters();
  const auto keyTheMainTrack = [&editor, tracks] {
    const auto& trail = editor.preview.trail();
    setKey(editor, trail ? std::string(trail->parameter) : tracks.at(0)->key);
  };
  // Enter does the same as the default button of the viewport's prompt.
  std::vector<Shortcut> keying{plain('K')};
  if (prompts && hasPoseTrail(editor)) keying.push_back({KeyCode::Enter});
  edit.add("command.set_key", keying, keyTheMainTrack).enabled = !tracks.empty();
  edit.addSwitch("command.auto_key", {plain('N')}, editor.tools.autoKey).enabled =
      !tracks.empty() || editor.tools.autoKey;
  edit.add("command.record", {plain('R')}, [&] { toggleRecording(editor); })
      .checking(editor.tools.recording)
      .enabled = !tracks.empty() || editor.tools.recording;
  const auto keepTrail = [context] {
    context.editor.preview.trail() ? context.notice.inform({"ui.kept", {keepTrailAsPath(context.editor)}})
                                   : context.editor.edits.keepPending();
  };

  edit.add("command.keep_trail", {{KeyCode::Enter}}, keepTrail).enabled =
      prompts && hasTrail && !hasPoseTrail(editor);
  edit.add("command.discard_trail", {{KeyCode::Escape}}, [&] { discardMotion(editor); }).enabled = hasTrail;
  addSelectionCommands(edit, context, clipboard);
  addKeyNudges(edit, editor);
  for (const Parameter& parameter : editor.lesson().schema.parameters) {
    if (parameter.shortcut == 0) continue;
    edit.add("command.next." + parameter.key, {plain(parameter.shortcut)},
             [&] { cycleChoice(editor, parameter.key); });
  }
  for (const LessonAction& action : editor.lesson().actions) {
    const KeyChange change = action.change(editor.document(), editor.view, editor.snapshot());
    Menu{commands, "edit", action.group}
        .add("action." + action.id, {},
             [&editor, change] { editor.edits.set(change.value().first, change.value().second); })
        .enabled = change.has_value();
  }
}

}  // namespace ballrig
