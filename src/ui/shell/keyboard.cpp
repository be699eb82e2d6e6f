#include "ui/shell/keyboard.h"

#include <imgui_internal.h>
#include <algorithm>

namespace ballrig {

namespace {

/// Cancels one thing: a drag, an active widget, the drawing tool or the notice. Returns whether there was
/// any.
bool backOut(const Panel& panel, ViewportInput& pointer) {
  if (pointer.dragging()) {
    pointer.cancel();
  } else if (ImGui::IsAnyItemActive()) {
    ImGui::ClearActiveID();
    panel.editor.edits.history.cancelGesture();
  } else if (!panel.editor.tools.rowToDraw.empty()) {
    panel.editor.tools.rowToDraw.clear();
  } else if (!panel.notice.text().empty()) {
    panel.notice.dismiss();
  } else {
    return false;
  }
  return true;
}

}  // namespace

void handleKey(const Panel& panel, ViewportInput& pointer, const InputEvent& event) {
  const auto* key = std::get_if<KeyChanged>(&event.what);
  if (key == nullptr || !key->down || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
  const bool typing = ImGui::GetIO().WantTextInput;
  if (key->key == KeyCode::Escape && !key->repeat && !typing && backOut(panel, pointer)) return;
  for (const Command& command : panel.commands) {
    if (std::ranges::count(command.shortcuts, Shortcut{key->key, event.modifiers}) == 0) continue;
    if (typing) {
      if (!command.whileTyping || key->repeat) continue;
      // The field gives up its text when it is drawn, so the command waits for the end of the frame.
      panel.widgets.commitFields();
      panel.dialogs.whenClear(command.run);
      continue;
    }
    const bool interrupts = (pointer.dragging() || ImGui::IsAnyItemActive()) && !command.duringGestures;
    if (!interrupts && (command.repeats || !key->repeat)) panel.run(command);
  }
}

}  // namespace ballrig
