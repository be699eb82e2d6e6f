#include "ui/inspector.h"

#include "ui/numbers_table.h"
#include "ui/parameter_rows.h"

namespace ballrig {

namespace {

void drawOverlaySwitches(const Panel& panel) {
  bool secondColumn = false;
  for (const Overlay& overlay : panel.editor.lesson().overlays) {
    const Command& command = panel.command("overlay." + std::string(overlay.id));
    if (secondColumn) ImGui::SameLine(panel.widgets.px(160));
    secondColumn = !secondColumn;
    bool shown = command.checked;
    if (ImGui::Checkbox(panel.widgets.language()(command.id).c_str(), &shown)) panel.run(command);
    panel.widgets.tag(command.id, command.keysText(panel.widgets.language()));
  }
}

/// A fold that opens at the foot of the panel is scrolled up into view.
void drawFold(Widgets& widgets, const std::string& name, bool openAtFirst,
              const std::function<void()>& drawContents) {
  const float top = ImGui::GetCursorPosY();
  if (!widgets.fold(name, openAtFirst)) return;
  const bool justOpened = ImGui::IsItemDeactivated();
  drawContents();
  ImGui::Spacing();
  if (justOpened)
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), ImGui::GetCursorPosY() - ImGui::GetWindowHeight())));
}

}  // namespace

void Inspector::drawGroup(const Panel& panel, const ParameterGroup& group) {
  drawFold(panel.widgets, "group." + group.id, group.openAtFirst, [&] {
    for (const Parameter& parameter : panel.editor.lesson().schema.parameters) {
      if (parameter.group != group.id) continue;
      if (parameter.kind == ParameterKind::Expression) {
        expressions_[parameter.key].draw(panel, parameter);
      } else {
        drawParameterRow(panel, parameter);
      }
    }
  });
}

void Inspector::draw(const Panel& panel, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  widgets.beginPanel("inspector", rect, {12, 0}, true);
  for (const ParameterGroup& group : panel.editor.lesson().groups) drawGroup(panel, group);
  if (!panel.editor.document().trackParameters().empty())
    drawFold(widgets, "group.keys", true, [&] { keys_.draw(panel); });
  drawGroup(panel, {"time", false});
  drawFold(widgets, "group.show", false, [&] { drawOverlaySwitches(panel); });
  drawFold(widgets, "group.numbers", false, [&] { drawNumbers(panel); });
  ImGui::End();
}

}  // namespace ballrig
