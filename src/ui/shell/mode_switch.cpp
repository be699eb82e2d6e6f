#include <algorithm>

#include "ui/shell/top_bar.h"

namespace ballrig {

namespace {

struct Mode {
  Panes panes;
  std::string name;
  std::string label;
};

/// The pane switch's buttons, in screen order: left, both, right.
std::array<Mode, 3> modesOf(const Panel& panel) {
  const auto& methods = panel.editor.take().info().methodTexts;
  return {{{Panes::Left, "mode.left", panel.language(methods[indexOf(Side::Left)])},
           {Panes::Both, "mode.both", panel.language("mode.both")},
           {Panes::Right, "mode.right", panel.language(methods[indexOf(Side::Right)])}}};
}

double modeWidthPx(const Widgets& widgets, const Mode& mode, double leastPx) {
  return std::max(std::ceil(textSize(widgets.fonts().strong, mode.label).x / widgets.scale() + 18), leastPx);
}

}  // namespace

double modeSwitchWidthPx(const Panel& panel, double leastPx) {
  double sum = 0;
  for (const Mode& mode : modesOf(panel))
    sum += std::round(panel.widgets.px(modeWidthPx(panel.widgets, mode, leastPx)));
  return sum;
}

void drawModeSwitch(const Panel& panel, double leastPx, double heightPx) {
  Widgets& widgets = panel.widgets;
  glm::dvec2 corner = fromImGui(ImGui::GetCursorScreenPos());
  Canvas(ImGui::GetWindowDrawList())
      .box({corner, {modeSwitchWidthPx(panel, leastPx), widgets.targetPx(heightPx)}}, palette::kControl,
           widgets.px(5));
  ImGui::PushFont(widgets.fonts().strong);
  for (const Mode& mode : modesOf(panel)) {
    ImGui::SetCursorScreenPos(toImGui(corner));
    const bool on = panel.editor.view.panes == mode.panes;
    const ButtonLook look{.sizePx = {modeWidthPx(widgets, mode, leastPx), heightPx},
                          .on = on,
                          .flat = true,
                          .ink = on ? palette::kText : palette::kQuietText,
                          .toggles = true};
    const bool pressed = widgets.button(mode.name, mode.label, look);
    // Switch on the press, not the release, so that it feels immediate in class.
    if (pressed || ImGui::IsItemActivated()) panel.editor.view.panes = mode.panes;
    corner.x = Widgets::itemRect().max().x;
  }
  ImGui::PopFont();
}

}  // namespace ballrig
