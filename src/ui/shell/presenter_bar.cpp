#include <algorithm>

#include "ui/shell/caption_strip.h"
#include "ui/shell/top_bar.h"
#include "ui/timeline/timeline_plot.h"

namespace ballrig {

namespace {

constexpr double kPresenterButtonPx = 30;

void drawScrubber(const Panel& panel, double widthPx, bool withPlot) {
  Widgets& widgets = panel.widgets;
  Editor& editor = panel.editor;
  ImGui::InvisibleButton("scrubber", toImGui({std::max(widthPx, 1.0), widgets.px(kPresenterButtonPx)}));
  widgets.record("timeline", Widgets::itemRect());
  const Rect rect = Widgets::itemRect().grown({-widgets.px(8), 0});
  const Timing& timing = editor.playback.timing();
  const TimeAxis axis{timing, TimeAxis::wholeOf(timing), rect.min.x, std::max(rect.size.x, 1.0)};
  editor.playback.hold(ImGui::IsItemActive());
  if (ImGui::IsItemActive()) editor.seek(timing.snapped(axis.timeAt(ImGui::GetIO().MousePos.x)));

  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.box(Widgets::itemRect(), palette::kInset, widgets.px(5));
  const TimelinePlot plot(panel, axis, rect.grown({0, -widgets.px(3)}));
  if (withPlot) plot.paintCurves();
  const double x = std::round(axis.pixelOf(editor.timeS()));
  canvas.box({{x - widgets.px(2.5), rect.min.y}, {widgets.px(5), rect.size.y}}, palette::kAccent,
             widgets.px(2.5));
  if (withPlot && ImGui::IsItemActive()) plot.paintValuesAt(editor.timeS());
}

}  // namespace

void drawPresenterBar(const Panel& panel, const ActivityLook& look, const Rect& bar) {
  Widgets& widgets = panel.widgets;
  const glm::dvec2 buttonPx(36, kPresenterButtonPx);
  const float gapPx = widgets.px(8);
  widgets.beginPanel("presenter bar", bar, {8, 4});
  panel.playButton(buttonPx);
  ImGui::SameLine(0, gapPx);
  const double sidePx = modeSwitchWidthPx(panel, 0) + 3 * (widgets.px(buttonPx.x) + gapPx) + gapPx;
  if (look.stepCount > 0 && bar.size.x > widgets.px(900)) {
    const std::string where = panel.language(
        {"class.where",
         {fitted(look.title, widgets.fonts().strong, bar.size.x / 4), look.stepNumber, look.stepCount}});
    ImGui::Dummy(toImGui({textSize(widgets.fonts().strong, where).x, widgets.px(kPresenterButtonPx)}));
    Canvas(ImGui::GetWindowDrawList())
        .text(Widgets::itemRect().centre(), {0.5, 0.5}, widgets.fonts().strong, palette::kAccent, where);
    ImGui::SameLine(0, gapPx);
  }
  // The plot would give away the answer to a question.
  drawScrubber(panel, ImGui::GetContentRegionAvail().x - sidePx, !look.hidesPlot);
  ImGui::SameLine(0, gapPx);
  drawModeSwitch(panel, 0, kPresenterButtonPx);
  // These come last: they can open another lesson, which makes this frame's commands stale.
  for (const auto& button :
       {std::pair("command.previous_step", Icon::Back), std::pair("command.next_step", Icon::Forward),
        std::pair("command.present", Icon::Close)}) {
    ImGui::SameLine(0, gapPx);
    panel.commandButton(button.first, button.second, {.sizePx = buttonPx, .onColour = palette::kControl});
  }
  ImGui::End();
}

}  // namespace ballrig
