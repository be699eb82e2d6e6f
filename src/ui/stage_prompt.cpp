#include "ui/stage_prompt.h"

namespace ballrig {

namespace {

Rect pillAt(const Widgets& widgets, const Rect& stage, const glm::dvec2& sizePx) {
  return {glm::round(glm::dvec2(stage.centre().x - sizePx.x / 2, stage.max().y - widgets.px(46) - sizePx.y)),
          sizePx};
}

void drawPill(const Widgets& widgets, const Rect& stage, const std::string& id, const Colour& paper) {
  const std::string text = widgets.language()(id);
  const Rect pill = pillAt(
      widgets, stage, textSize(widgets.fonts().strong, text) + glm::dvec2(widgets.px(36), widgets.px(16)));
  const Canvas canvas(ImGui::GetBackgroundDrawList());
  canvas.box(pill, paper, pill.size.y / 2);
  canvas.text(pill.centre(), {0.5, 0.5}, widgets.fonts().strong, palette::kText, text);
}

void drawTrailChoices(const Panel& panel, const Rect& stage) {
  Widgets& widgets = panel.widgets;
  const auto widthOf = [&](const char* id) {
    return textSize(widgets.fonts().body, widgets.language()(id)).x;
  };
  const double widthPx = widthOf("command.keep_trail") + widthOf("command.discard_trail") + widgets.px(60);
  const Rect bar = pillAt(widgets, stage, {widthPx, widgets.px(42)});
  Canvas(ImGui::GetBackgroundDrawList()).box(bar, palette::kWell, widgets.px(9));
  widgets.beginPanel("trail", bar, {6, 6});
  panel.commandButton("command.keep_trail", {.sizePx = {0, 30}, .on = true});
  ImGui::SameLine();
  panel.commandButton("command.discard_trail", {.sizePx = {0, 30}});
  ImGui::End();
}

}  // namespace

void drawStagePrompt(const Panel& panel, const Rect& stage, bool showHint) {
  const Editor& editor = panel.editor;
  if (editor.trail()) {
    drawTrailChoices(panel, stage);
  } else if (editor.baking()) {
    drawPill(panel.widgets, stage, "ui.baking", palette::kWell);
  } else if (showHint) {
    drawPill(panel.widgets, stage, "lesson." + editor.lesson().schema.lesson + ".hint", palette::kChosen);
  }
}

}  // namespace ballrig
