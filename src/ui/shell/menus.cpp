#include <utility>

#include "ui/shell/top_bar.h"

namespace ballrig {

namespace {

/// In order. The text of each is `menu.NAME`.
std::vector<std::string> menuNames() {
  return {"file", "edit", "view", "play", "class", "help"};
}

void drawSubmenu(Widgets& widgets, const std::string& name, const std::function<void()>& drawContents) {
  const std::string label = widgets.language()(name);
  if (!ImGui::BeginMenu(label.c_str())) {
    widgets.tag(name);
    if (widgets.control(name, label, ControlRole::MenuItem)) ImGui::OpenPopup(label.c_str());
    return;
  }
  drawContents();
  ImGui::EndMenu();
}

void drawItems(const Panel& panel, const std::string& menu, const std::string& submenu) {
  Widgets& widgets = panel.widgets;
  std::string lastSubmenu;
  for (const Command& command : panel.commands) {
    if (command.menu != menu) continue;
    if (command.submenu == submenu) {
      std::string label = command.label.empty() ? panel.language(textIdOf(command.id)) : command.label;
      // ImGui would hide whatever follows ## in a file's name.
      for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) label.insert(++at, 1, ' ');
      ImGuiSession::current().glyphs.note(label);
      ImGui::PushID(command.id.c_str());
      const bool chosen =
          ImGui::MenuItem(label.c_str(), widgets.touch() ? "" : command.keysText(panel.language).c_str(),
                          command.checked, command.enabled);
      widgets.tag(command.id + "#menu");
      const bool keyed =
          widgets.controls.add({command.id + "#menu", ControlRole::MenuItem, label, Widgets::itemRect(),
                                command.enabled, command.checked}) == KeyCode::Enter;
      ImGui::PopID();
      if (keyed) ImGui::CloseCurrentPopup();
      if (chosen || keyed) panel.run(command);
    } else if (submenu.empty() && std::exchange(lastSubmenu, command.submenu) != command.submenu) {
      drawSubmenu(widgets, "menu." + command.submenu, [&] { drawItems(panel, menu, command.submenu); });
    }
  }
}

void drawMenu(Widgets& widgets, const std::string& name, double heightPx,
              const std::function<void()>& drawContents) {
  const bool pressed =
      widgets.button(name, {.sizePx = {1, heightPx}, .on = ImGui::IsPopupOpen(name.c_str()), .flat = true});
  // As in any menu bar, moving along it with one menu open opens the next.
  const bool slidOnto = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup) &&
                        !ImGui::IsPopupOpen(name.c_str()) &&
                        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  if (pressed || slidOnto) ImGui::OpenPopup(name.c_str());
  const Rect button = Widgets::itemRect();
  ImGui::SetNextWindowPos(toImGui({button.min.x, button.max().y + widgets.px(4)}));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(16), 2 * widgets.paddingPx(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {widgets.px(12), widgets.paddingPx(10)});
  if (ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove)) {
    drawContents();
    Widgets::closeListOnEscape();
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
  ImGui::SameLine(0, 0);
}

}  // namespace

double menusWidthPx(const Widgets& widgets) {
  double sum = 0;
  for (const std::string& menu : menuNames()) sum += widgets.buttonWidthPx("menu." + menu, 1);
  return sum;
}

void drawMenus(const Panel& panel) {
  for (const std::string& menu : menuNames())
    drawMenu(panel.widgets, "menu." + menu, kControlPx, [&] { drawItems(panel, menu, ""); });
}

void drawMenusInOne(const Panel& panel, double heightPx) {
  drawMenu(panel.widgets, "menu.all", heightPx, [&] {
    for (const std::string& menu : menuNames())
      drawSubmenu(panel.widgets, "menu." + menu, [&] { drawItems(panel, menu, ""); });
  });
}

}  // namespace ballrig
