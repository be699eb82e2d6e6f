#include "ui/dialogs/help_sheet.h"

#include <fmt/format.h>
#include <algorithm>

namespace ballrig {

namespace {

/// Pairs of a key or gesture, and its description.
using Entries = std::vector<std::pair<std::string, std::string>>;

void drawSection(const Widgets& widgets, const std::string& id, const Entries& entries) {
  ImGui::Spacing();
  Widgets::heading(widgets.language()(id), widgets.fonts().strong, palette::kAccent);
  float keysPx = 0;
  for (const auto& entry : entries) keysPx = std::max(keysPx, ImGui::CalcTextSize(entry.first.c_str()).x);
  for (const auto& entry : entries) {
    const float start = ImGui::GetCursorPosX();
    ImGui::TextUnformatted(entry.first.c_str());
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + keysPx + widgets.px(10));
    Widgets::paragraph(entry.second, palette::kQuietText);
  }
}

/// Skips commands that have their own label: they form a numbered series, which `entries` summarises.
void drawMenu(const Panel& panel, const std::string& menu, Entries entries = {}) {
  for (const Command& command : panel.commands) {
    if (command.menu == menu && !command.shortcuts.empty() && command.label.empty())
      entries.emplace_back(command.keysText(panel.language), panel.language(command.id));
  }
  drawSection(panel.widgets, "menu." + menu, entries);
}

/// A gesture's texts are `DEVICE.NAME` and `DEVICE.NAME.does`.
void drawGestures(const Widgets& widgets, const std::string& device, const std::vector<std::string>& names) {
  Entries gestures;
  gestures.reserve(names.size());
  for (const std::string& name : names)
    gestures.emplace_back(widgets.language()(fmt::format("{}.{}", device, name)),
                          widgets.language()(fmt::format("{}.{}.does", device, name)));
  drawSection(widgets, device, gestures);
}

void drawColumns(const Panel& panel) {
  const Language& language = panel.language;
  ImGui::TableSetupColumn("mouse", ImGuiTableColumnFlags_WidthStretch, 1.2F);
  ImGui::TableNextColumn();
  drawGestures(panel.widgets, "mouse",
               {"drag", "axis", "ring", "ring_steps", "cancel", "throw", "scrub", "scrub_free", "add_key",
                "orbit", "pan", "zoom", "trackpad_orbit", "trackpad_pan"});
  drawMenu(panel, "file");
  ImGui::TableNextColumn();
  drawMenu(panel, "class", {{language("key.digits"), language("key.digits.does")}});
  drawMenu(panel, "view");
  drawMenu(panel, "play");
  ImGui::TableNextColumn();
  drawMenu(panel, "edit");
  drawSection(panel.widgets, "focus",
              {{language("focus.tab"), language("focus.tab.does")},
               {language("focus.arrows"), language("focus.arrows.does")}});
  drawMenu(panel, "help");
}

}  // namespace

bool drawHelpSheet(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  if (!widgets.beginDialog("help", widgets.language()("command.help"), widgets.touch() ? 520 : 1100))
    return true;
  const ImVec2 windowPx = ImGui::GetIO().DisplaySize;
  ImGui::PushFont(windowPx.x < widgets.px(1130) || windowPx.y < widgets.px(820) ? widgets.fonts().small
                                                                                : widgets.fonts().body);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(6), widgets.px(4)});
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {widgets.px(6), 0});
  if (widgets.touch()) {
    drawGestures(widgets, "fingers", {"drag", "add_key", "orbit", "pan", "zoom", "scroll", "hold"});
  } else if (ImGui::BeginTable("columns", windowPx.x < widgets.px(800) ? 1 : 3,
                               ImGuiTableFlags_SizingStretchSame)) {
    drawColumns(panel);
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
  ImGui::PopFont();
  ImGui::Spacing();
  const bool keyed =
      !ImGui::IsWindowAppearing() && (isPressedNow(KeyCode::Escape) || isPressedNow(KeyCode::F1));
  const bool closed = widgets.button("ui.close", {.sizePx = {110, 32}, .on = true}) || keyed;
  ImGui::EndPopup();
  return !closed;
}

}  // namespace ballrig
