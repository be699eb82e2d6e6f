#include "ui/shell/menus.h"

#include <utility>

#include "lessons/catalogue.h"

namespace ballrig {

namespace {

void drawSubmenu(Widgets& widgets, const std::string& name, const std::function<void()>& drawContents) {
  if (!ImGui::BeginMenu(widgets.language()(name).c_str())) return widgets.tag(name);
  drawContents();
  ImGui::EndMenu();
}

void drawItems(const Panel& panel, const std::string& menu, const std::string& submenu) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  std::string lastSubmenu;
  for (const Command& command : panel.commands) {
    if (command.menu != menu) continue;
    if (command.submenu == submenu) {
      std::string label = command.label.empty() ? language(command.id) : command.label;
      // ImGui would hide whatever follows ## in a file's name.
      for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) label.insert(++at, 1, ' ');
      ImGui::PushID(command.id.c_str());
      const bool chosen = ImGui::MenuItem(label.c_str(), command.keysText(language).c_str(), command.checked,
                                          command.enabled);
      widgets.tag(command.id + "#menu");
      ImGui::PopID();
      if (chosen) panel.run(command);
    } else if (submenu.empty() && std::exchange(lastSubmenu, command.submenu) != command.submenu) {
      drawSubmenu(widgets, "menu." + command.submenu, [&] { drawItems(panel, menu, command.submenu); });
    }
  }
}

void drawMenu(Widgets& widgets, const std::string& name, const std::function<void()>& drawContents) {
  const bool pressed =
      widgets.button(name, {.sizePx = {1, kControlPx}, .on = ImGui::IsPopupOpen(name.c_str()), .flat = true});
  // As in any menu bar, moving along it with one menu open opens the next.
  const bool slidOnto = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup) &&
                        !ImGui::IsPopupOpen(name.c_str()) &&
                        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  if (pressed || slidOnto) ImGui::OpenPopup(name.c_str());
  const Rect button = Widgets::itemRect();
  ImGui::SetNextWindowPos(toImGui({button.min.x, button.max().y + widgets.px(4)}));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(16), widgets.px(10)});
  if (ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove)) {
    drawContents();
    Widgets::closeListOnEscape();
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar();
  ImGui::SameLine(0, 0);
}

void drawPresetItems(const Panel& panel, const std::vector<std::string>& presets) {
  for (const std::string& preset : presets) {
    const std::string name = "preset." + preset;
    const bool chosen = ImGui::MenuItem(panel.widgets.language()(name).c_str(), nullptr,
                                        preset == panel.editor.file.origin.preset);
    panel.widgets.tag(name);
    if (chosen) panel.files.open({.preset = preset});
  }
}

void drawPresetsOf(const Panel& panel, const Lesson& lesson) {
  drawPresetItems(panel, lesson.presets);
  for (const PresetGroup& group : lesson.presetGroups)
    drawSubmenu(panel.widgets, "presets." + group.id, [&] { drawPresetItems(panel, group.presets); });
}

}  // namespace

double menusWidthPx(const Widgets& widgets) {
  double sum = 0;
  for (const std::string& menu : menuNames()) sum += widgets.buttonWidthPx("menu." + menu, 1);
  return sum;
}

void drawMenus(const Panel& panel, bool collapsed) {
  Widgets& widgets = panel.widgets;
  const auto drawEach = [&](const auto& drawOne) {
    for (const std::string& menu : menuNames())
      drawOne(widgets, "menu." + menu, [&] { drawItems(panel, menu, ""); });
  };
  if (collapsed) return drawMenu(widgets, "menu.all", [&] { drawEach(drawSubmenu); });
  drawEach(drawMenu);
}

void drawPresets(const Panel& panel, float widthPx) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const Lesson& open = panel.editor.lesson();
  const std::string name = sceneName(panel.editor.file.origin, language);
  const std::string both =
      language({"ui.lesson_and_scene", {language("lesson." + open.schema.lesson), name}});
  const double textPx = widthPx - widgets.px(42);
  ImGui::SetNextItemWidth(widthPx);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.px(10), widgets.px(7)});
  const glm::dvec2 corner = fromImGui(ImGui::GetCursorScreenPos());
  const Canvas canvas(ImGui::GetWindowDrawList());
  const bool listed = ImGui::BeginCombo("##preset", "", ImGuiComboFlags_HeightLargest);
  ImGui::PopStyleVar();
  // Paint the label directly, because ImGui would hide whatever follows ## in a file's name.
  canvas.text(
      corner + glm::dvec2(widgets.px(10), widgets.px(kControlPx / 2)), {0, 0.5}, widgets.fonts().body,
      palette::kText,
      fitted(textSize(widgets.fonts().body, both).x <= textPx ? both : name, widgets.fonts().body, textPx));
  if (!listed) return widgets.tag("ui.preset");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(16), widgets.px(10)});
  Widgets::paragraph(language("lesson." + open.schema.lesson), palette::kQuietText);
  drawPresetsOf(panel, open);
  ImGui::Separator();
  for (const Lesson* lesson : lessons()) {
    if (lesson != &open)
      drawSubmenu(widgets, "lesson." + lesson->schema.lesson, [&] { drawPresetsOf(panel, *lesson); });
  }
  ImGui::PopStyleVar();
  Widgets::closeListOnEscape();
  ImGui::EndCombo();
}

}  // namespace ballrig
