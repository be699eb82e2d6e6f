#include "ui/shell/top_bar.h"

#include <algorithm>

#include "editor/work/scene_work.h"

namespace ballrig {

namespace {

constexpr double kModeHeightPx = 36;

/// Names the open scene, and opens the gallery.
void drawSceneButton(const Panel& panel, double widthPx) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  const ImFont* font = widgets.fonts().body;
  const std::string name = sceneName(panel.editor.file.origin, language);
  const std::string both =
      language({"ui.lesson_and_scene", {language("lesson." + panel.editor.lesson().schema.lesson), name}});
  const double textPx = widthPx - widgets.px(44);
  if (widgets.button("ui.preset", "", {.sizePx = {widthPx / widgets.scale(), kControlPx}, .spoken = both}))
    panel.run(panel.command("command.gallery"));
  const Rect rect = Widgets::itemRect();
  const Canvas canvas(ImGui::GetWindowDrawList());
  drawIcon(canvas, Icon::Gallery, glm::round(glm::dvec2(rect.min.x + widgets.px(17), rect.centre().y)),
           widgets.scale(), palette::kAccent);
  canvas.text({rect.min.x + widgets.px(34), rect.centre().y}, {0, 0.5}, font, palette::kText,
              fitted(textSize(font, both).x <= textPx ? both : name, font, textPx));
}

}  // namespace

void drawTopBar(const Panel& panel, const Rect& bar, const Rect& stage) {
  Widgets& widgets = panel.widgets;
  const auto place = [&](double x, double heightPx) {
    Widgets::placeAt({x, bar.centre().y - widgets.targetPx(heightPx) / 2});
  };
  const auto modesPx = [&](double leastPx) { return modeSwitchWidthPx(panel, leastPx); };
  // As space runs out, the scene button narrows first, then the pane switch, and then the menus collapse.
  const double gapPx = widgets.px(12);
  const double cameraPx = widgets.buttonWidthPx("command.follow", 64) + widgets.px(6) +
                          widgets.buttonWidthPx("command.frame", 64) + widgets.px(6) +
                          widgets.buttonWidthPx("command.simple", 64);
  const double roomPx = bar.size.x - 5 * gapPx - cameraPx - widgets.px(180);
  const bool collapsed = menusWidthPx(widgets) + modesPx(0) > roomPx;
  widgets.beginPanel("top bar", bar, {0, 0});
  place(widgets.px(8), kControlPx);
  collapsed ? drawMenusInOne(panel, kControlPx) : drawMenus(panel);

  const double firstPx = Widgets::itemRect().max().x + gapPx;
  const double leastPx = firstPx - gapPx + modesPx(104) > roomPx ? 0 : 104;
  const double presetsPx =
      std::min<double>(widgets.px(296), bar.max().x - firstPx - modesPx(leastPx) - cameraPx - 3 * gapPx);
  const double cameraX = bar.max().x - presetsPx - cameraPx - 2 * gapPx;
  // Centre the pane switch on the divider between the panes, if there is room.
  place(std::max(firstPx,
                 std::min(stage.centre().x - modesPx(leastPx) / 2, cameraX - gapPx - modesPx(leastPx))),
        kModeHeightPx);
  drawModeSwitch(panel, leastPx, kModeHeightPx);

  place(cameraX, kControlPx);
  panel.commandButton("command.follow", {.sizePx = {64, kControlPx}});
  ImGui::SameLine();
  panel.commandButton("command.frame", {.sizePx = {64, kControlPx}});
  ImGui::SameLine();
  panel.commandButton("command.simple", {.sizePx = {64, kControlPx}});

  place(bar.max().x - gapPx - presetsPx, kControlPx);
  drawSceneButton(panel, presetsPx);
  ImGui::End();
}

}  // namespace ballrig
