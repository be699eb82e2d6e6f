#include "editor/session/scene_files.h"
#include "formats/web_text.h"
#include "ui/dialogs/opening.h"
#include "ui/inspector/parameter_rows.h"

namespace ballrig {

namespace {

/// Lists the built-in files, and an item that opens the file chooser.
void drawFileList(const Panel& panel, const Parameter& parameter, const std::string& name) {
  const std::string& text = panel.editor.document().text(parameter.key);
  const Language& language = panel.widgets.language();
  const auto offer = [&](const std::string& id, const std::string& value) {
    if (panel.widgets.menuItem(id, language(id), text == value))
      panel.notice.attempt([&] {
        useFile(panel.editor,
                readChosenFile(panel.editor.document(), parameter.key, value, panel.editor.assets()));
      });
  };
  if (panel.widgets.menuItem("ui.own_file", language("ui.own_file"), false))
    chooseFileFor(panel, parameter.key);
  ImGui::Separator();
  if (language.has(name + ".none")) offer(name + ".none", "");
  for (const auto& example : parameter.examples) offer("builtin." + example.first, example.second);
  Widgets::closeListOnEscape();
}

}  // namespace

void drawFile(const Panel& panel, const Parameter& parameter, const std::string& name) {
  Widgets& widgets = panel.widgets;
  const std::string text = panel.editor.document().text(parameter.key);
  const bool resets = !text.empty() && parameter.examples.empty();
  const double widthPx =
      ImGui::GetContentRegionAvail().x - (resets ? ImGui::GetFrameHeight() + widgets.px(2) : 0);
  std::string label = text.empty() ? widgets.language()(name + ".none") : Path(text).name();
  if (isDataUri(text)) label = widgets.language()("ui.image_inside");
  for (const auto& example : parameter.examples) {
    if (example.second == text) label = widgets.language()("builtin." + example.first);
  }
  if (widgets.button(name, fitted(label, widgets.fonts().body, widthPx - widgets.px(16)),
                     {.sizePx = {widthPx / widgets.scale(), 0}}))
    parameter.examples.empty() ? chooseFileFor(panel, parameter.key) : ImGui::OpenPopup("files");
  if (ImGui::BeginPopup("files")) {
    drawFileList(panel, parameter, name);
    ImGui::EndPopup();
  }
  if (!resets) return;
  ImGui::SameLine(0, widgets.px(2));
  if (widgets.iconButton("ui.reset#" + parameter.key, Icon::Reset,
                         {.flat = true, .ink = palette::kQuietText}))
    panel.notice.attempt([&] { panel.editor.edits.set(parameter.key, parameter.initial); });
}

}  // namespace ballrig
