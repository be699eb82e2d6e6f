#include "ui/shell/top_bar.h"

#include <algorithm>

#include "ui/shell/menus.h"

namespace ballrig {

namespace {

constexpr double kModeHeightPx = 36;

struct Mode {
  Panes panes;
  std::string name;
  std::string label;
};

/// The pane switch's buttons, in screen order: left, both, right.
std::array<Mode, 3> modesOf(const Panel& panel) {
  const Language& language = panel.widgets.language();
  const Take& take = panel.editor.take();
  return {{{Panes::Left, "mode.left", language(take.info().methodTexts[indexOf(Side::Left)])},
           {Panes::Both, "mode.both", language("mode.both")},
           {Panes::Right, "mode.right", language(take.info().methodTexts[indexOf(Side::Right)])}}};
}

double modeWidthPx(const Widgets& widgets, const Mode& mode, double leastPx) {
  return std::max(std::ceil(textSize(widgets.fonts().strong, mode.label).x / widgets.scale() + 18), leastPx);
}

void drawModeSwitch(const Panel& panel, double leastPx, double widthPx) {
  Widgets& widgets = panel.widgets;
  Canvas(ImGui::GetWindowDrawList())
      .box({fromImGui(ImGui::GetCursorScreenPos()), {widthPx, widgets.px(kModeHeightPx)}}, palette::kControl,
           widgets.px(5));
  ImGui::PushFont(widgets.fonts().strong);
  glm::dvec2 corner = fromImGui(ImGui::GetCursorScreenPos());
  for (const Mode& mode : modesOf(panel)) {
    ImGui::SetCursorScreenPos(toImGui(corner));
    const bool on = panel.editor.view.panes == mode.panes;
    const ButtonLook look{.sizePx = {modeWidthPx(widgets, mode, leastPx), kModeHeightPx},
                          .on = on,
                          .flat = true,
                          .ink = on ? palette::kText : palette::kQuietText};
    widgets.button(mode.name, mode.label, look);
    // Switch on the press, not the release, so that it feels immediate in class.
    if (ImGui::IsItemActivated()) panel.editor.view.panes = mode.panes;
    corner.x = Widgets::itemRect().max().x;
  }
  ImGui::PopFont();
}

}  // namespace

void drawTopBar(const Panel& panel, const Rect& bar, const Rect& stage) {
  Widgets& widgets = panel.widgets;
  const auto place = [&](double x, double heightPx) {
    ImGui::SetCursorScreenPos(toImGui(glm::round(glm::dvec2(x, bar.centre().y - widgets.px(heightPx / 2)))));
  };
  const auto modesPx = [&](double leastPx) {
    double sum = 0;
    for (const Mode& mode : modesOf(panel))
      sum += std::round(widgets.px(modeWidthPx(widgets, mode, leastPx)));
    return sum;
  };
  // As space runs out, the preset list narrows first, then the pane switch, and then the menus collapse.
  const double gapPx = widgets.px(12);
  const double cameraPx = widgets.buttonWidthPx("command.follow", 64) + widgets.px(6) +
                          widgets.buttonWidthPx("command.frame", 64);
  const double roomPx = bar.size.x - 5 * gapPx - cameraPx - widgets.px(180);
  const bool collapsed = menusWidthPx(widgets) + modesPx(0) > roomPx;
  widgets.beginPanel("top bar", bar, {0, 0});
  place(widgets.px(8), kControlPx);
  drawMenus(panel, collapsed);

  const double firstPx = Widgets::itemRect().max().x + gapPx;
  const double leastPx = firstPx - gapPx + modesPx(104) > roomPx ? 0 : 104;
  const double presetsPx =
      std::min<double>(widgets.px(296), bar.max().x - firstPx - modesPx(leastPx) - cameraPx - 3 * gapPx);
  const double cameraX = bar.max().x - presetsPx - cameraPx - 2 * gapPx;
  // Centre the pane switch on the divider between the panes, if there is room.
  place(std::max(firstPx,
                 std::min(stage.centre().x - modesPx(leastPx) / 2, cameraX - gapPx - modesPx(leastPx))),
        kModeHeightPx);
  drawModeSwitch(panel, leastPx, modesPx(leastPx));

  place(cameraX, kControlPx);
  panel.commandButton("command.follow", {.sizePx = {64, kControlPx}});
  ImGui::SameLine();
  panel.commandButton("command.frame", {.sizePx = {64, kControlPx}});

  place(bar.max().x - gapPx - presetsPx, kControlPx);
  drawPresets(panel, static_cast<float>(presetsPx));
  ImGui::End();
}

}  // namespace ballrig
