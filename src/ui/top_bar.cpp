#include "ui/top_bar.h"

#include <utility>

#include "lessons/catalogue.h"

namespace ballrig {

namespace {

constexpr double kControlPx = 30;
constexpr double kModeHeightPx = 36;
constexpr double kModeWidthPx = 104;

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
      if (!ImGui::BeginMenu(language("menu." + command.submenu).c_str())) {
        widgets.tag("menu." + command.submenu);
        continue;
      }
      drawItems(panel, menu, command.submenu);
      ImGui::EndMenu();
    }
  }
}

void drawMenus(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  for (const std::string& menu : menuNames()) {
    const std::string name = "menu." + menu;
    const double widthPx = textSize(widgets.fonts().body, language(name)).x / widgets.scale() + 16;
    const bool pressed = widgets.button(
        name, {.sizePx = {widthPx, kControlPx}, .on = ImGui::IsPopupOpen(name.c_str()), .flat = true});
    // As in any menu bar, moving along it with one menu open opens the next.
    const bool slidOnto = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup) &&
                          !ImGui::IsPopupOpen(name.c_str()) &&
                          ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    if (pressed || slidOnto) ImGui::OpenPopup(name.c_str());
    const Rect button = Widgets::itemRect();
    ImGui::SetNextWindowPos(toImGui({button.min.x, button.max().y + widgets.px(4)}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(16), widgets.px(10)});
    if (ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove)) {
      drawItems(panel, menu, "");
      if (Widgets::keyPressed(KeyCode::Escape)) ImGui::CloseCurrentPopup();
      ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
    ImGui::SameLine(0, 0);
  }
}

void drawModeSwitch(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  const std::string lesson = "lesson." + panel.editor.lesson().schema.lesson;
  const glm::dvec2 sizePx = glm::dvec2(3 * kModeWidthPx, kModeHeightPx) * widgets.scale();
  Canvas(ImGui::GetWindowDrawList())
      .box({fromImGui(ImGui::GetCursorScreenPos()), sizePx}, palette::kControl, widgets.px(5));
  ImGui::PushFont(widgets.fonts().strong);
  // In the order of the panes, with both between them.
  const std::initializer_list<std::tuple<Panes, std::string, std::string>> modes{
      {Panes::Left, "mode.left", lesson + ".left"},
      {Panes::Both, "mode.both", "mode.both"},
      {Panes::Right, "mode.right", lesson + ".right"}};
  for (const auto& [panes, name, label] : modes) {
    const bool on = panel.editor.view.panes == panes;
    const ButtonLook look{.sizePx = {kModeWidthPx, kModeHeightPx},
                          .on = on,
                          .flat = true,
                          .ink = on ? palette::kText : palette::kQuietText};
    widgets.button(name, widgets.language()(label), look);
    // On the press, not the release: in class it should feel like a switch.
    if (ImGui::IsItemActivated()) panel.editor.view.panes = panes;
    ImGui::SameLine(0, 0);
  }
  ImGui::PopFont();
}

void drawPresets(const Panel& panel, float widthPx) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const std::string shown = language({"ui.lesson_and_scene",
                                      {language("lesson." + panel.editor.lesson().schema.lesson),
                                       sceneName(panel.editor.origin, language)}});
  ImGui::SetNextItemWidth(widthPx);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.px(10), widgets.px(7)});
  const glm::dvec2 corner = fromImGui(ImGui::GetCursorScreenPos());
  const Canvas canvas(ImGui::GetWindowDrawList());
  const bool open = ImGui::BeginCombo("##preset", "", ImGuiComboFlags_HeightLargest);
  ImGui::PopStyleVar();
  // Painted, since ImGui would hide whatever follows ## in a file's name.
  canvas.text(corner + glm::dvec2(widgets.px(10), widgets.px(kControlPx / 2)), {0, 0.5}, widgets.fonts().body,
              palette::kText, fitted(shown, widgets.fonts().body, widthPx - widgets.px(44)));
  if (!open) return widgets.tag("ui.preset");
  for (const Lesson* lesson : lessons()) {
    Widgets::caption(language("lesson." + lesson->schema.lesson));
    for (const std::string& preset : lesson->presets) {
      const std::string name = "preset." + preset;
      ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, {0, 0.5F});
      const bool chosen = ImGui::Selectable(language(name).c_str(), preset == panel.editor.origin.preset, 0,
                                            {0, widgets.px(22)});
      ImGui::PopStyleVar();
      widgets.tag(name);
      if (chosen) panel.files.open({.preset = preset});
    }
  }
  if (Widgets::keyPressed(KeyCode::Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndCombo();
}

}  // namespace

void drawTopBar(const Panel& panel, const Rect& bar, const Rect& stage) {
  Widgets& widgets = panel.widgets;
  const auto place = [&](double x, double heightPx) {
    ImGui::SetCursorScreenPos(toImGui(glm::round(glm::dvec2(x, bar.centre().y - widgets.px(heightPx / 2)))));
  };
  widgets.beginPanel("top bar", bar, {0, 0});
  place(widgets.px(8), kControlPx);
  drawMenus(panel);

  // Over the line between the panes, if the menus leave room.
  place(std::max(stage.centre().x - widgets.px(1.5 * kModeWidthPx),
                 Widgets::itemRect().max().x + widgets.px(12)),
        kModeHeightPx);
  drawModeSwitch(panel);

  constexpr double kCameraButtonPx = 64;
  place(stage.max().x - widgets.px(2 * kCameraButtonPx + 6), kControlPx);
  panel.commandButton("command.follow", {.sizePx = {kCameraButtonPx, kControlPx}});
  ImGui::SameLine();
  panel.commandButton("command.frame", {.sizePx = {kCameraButtonPx, kControlPx}});

  place(stage.max().x + widgets.px(12), kControlPx);
  drawPresets(panel, static_cast<float>(bar.max().x - stage.max().x) - widgets.px(24));
  ImGui::End();
}

}  // namespace ballrig
