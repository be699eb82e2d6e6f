#include <algorithm>

#include <imgui.h>

#include "ui/inspector/parameter_rows.h"

namespace ballrig {

namespace {

void drawToolSetting(const Panel& panel, const ToolControl& control) {
  Widgets& widgets = panel.widgets;
  const ToolSetting& setting = control.setting;
  const std::string id(setting.id);
  const std::string name = "knob." + id;
  const auto set = [&](double value) {
    panel.editor.view.toolSettings[id] = std::clamp(value, setting.low, setting.high);
  };
  double value = panel.editor.view.setting(setting);
  drawRowLabel(widgets, name);
  if (control.options != nullptr) {
    const std::vector<std::string> options = control.options(panel.editor.document());
    const std::string& current = options[std::min(static_cast<std::size_t>(value), options.size() - 1)];
    if (const auto chosen = widgets.choice(name, options, current))
      set(static_cast<double>(std::ranges::find(options, *chosen) - options.begin()));
    return;
  }
  ImGui::SetNextItemWidth(-widgets.px(88));
  ImGui::PushID(name.c_str());
  if (slide(value, setting.low, setting.high)) set(std::round(100 * value) / 100);
  widgets.tag(name + "#slider");
  ImGui::PopID();
  ImGui::SameLine();
  panel.numberField(name + "#0", panel.editor.view.setting(setting), widgets.px(60), set);
  ImGui::SameLine(0, widgets.px(3));
  Widgets::caption(std::string(setting.unit));
}

}  // namespace

void drawTools(const Panel& panel, std::string_view group) {
  Editor& editor = panel.editor;
  for (const ToolControl& control : editor.lesson().toolSettings) {
    if (control.setting.group == group) drawToolSetting(panel, control);
  }
  for (const LessonAction& action : editor.lesson().actions) {
    if (action.group != group) continue;
    panel.commandButton("action." + action.id,
                        {.sizePx = {ImGui::GetContentRegionAvail().x / panel.widgets.scale(), 0}});
  }
}

}  // namespace ballrig
