#include "ui/help_sheet.h"

namespace ballrig {

namespace {

constexpr double kGesturePx = 164;

void heading(const Widgets& widgets, const std::string& id) {
  ImGui::Spacing();
  ImGui::PushFont(widgets.fonts().strong);
  Widgets::paragraph(widgets.language()(id), palette::kAccent);
  ImGui::PopFont();
}

void entry(const std::string& keys, const std::string& action, float keysPx) {
  const float start = ImGui::GetCursorPosX();
  ImGui::TextUnformatted(keys.c_str());
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + keysPx);
  Widgets::paragraph(action, palette::kQuietText);
}

void drawMenu(const Panel& panel, const std::string& menu, double keysPx = 76) {
  const Language& language = panel.widgets.language();
  heading(panel.widgets, "menu." + menu);
  for (const Command& command : panel.commands) {
    if (command.menu == menu && !command.shortcuts.empty())
      entry(command.keysText(language), language(command.id), panel.widgets.px(keysPx));
  }
}

}  // namespace

bool drawHelpSheet(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  if (!widgets.beginDialog("help", language("command.help"), 940)) return true;
  if (ImGui::BeginTable("columns", 3)) {
    ImGui::TableSetupColumn("mouse", ImGuiTableColumnFlags_WidthFixed, widgets.px(370));
    ImGui::TableNextColumn();
    heading(widgets, "mouse");
    for (const std::string gesture : {"drag", "axis", "cancel", "scrub", "scrub_free", "add_key", "orbit",
                                      "pan", "zoom", "trackpad_orbit", "trackpad_pan"}) {
      entry(language("mouse." + gesture), language("mouse." + gesture + ".does"), widgets.px(kGesturePx));
    }
    drawMenu(panel, "file", kGesturePx);
    ImGui::TableNextColumn();
    drawMenu(panel, "view");
    drawMenu(panel, "play");
    ImGui::TableNextColumn();
    drawMenu(panel, "edit");
    drawMenu(panel, "help");
    ImGui::EndTable();
  }
  ImGui::Spacing();
  const bool keyed = !ImGui::IsWindowAppearing() &&
                     (Widgets::keyPressed(KeyCode::Escape) || Widgets::keyPressed(KeyCode::F1));
  const bool closed = widgets.button("ui.close", {.sizePx = {110, 32}, .on = true}) || keyed;
  if (closed) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return !closed;
}

}  // namespace ballrig
