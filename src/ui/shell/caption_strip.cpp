#include "ui/shell/caption_strip.h"

#include <algorithm>

#include "ui/shell/layout.h"

namespace ballrig {

namespace {

constexpr double kMarginPx = 16;
constexpr double kHeadingPx = 34;
constexpr double kPaddingPx = 5;

/// The height of the scene's longest caption, so that the panes keep their size from step to step.
double textHeightPx(const Widgets& widgets, GuidedClass& guide, const ImFont* font, double widthPx) {
  const auto heightOfText = [&](const Message& caption) {
    return textSize(font, widgets.language()(caption), widthPx - widgets.px(2 * kMarginPx)).y;
  };
  double heightPx = heightOfText(guide.caption());
  // The numbers in other steps' captions are not known yet, so measure with placeholders of typical length.
  const std::vector<Argument> standIns(8, "000.0");
  for (const ClassStep& step : guide.scene().steps)
    heightPx = std::max(heightPx, heightOfText({captionId(guide.scene(), step), standIns}));
  return heightPx;
}

/// The caption's own font, unless that would take more of the window than the panes can spare.
const ImFont* presentingFont(const Widgets& widgets, GuidedClass& guide, const glm::dvec2& windowPx) {
  const double heightPx = textHeightPx(widgets, guide, widgets.fonts().caption, windowPx.x);
  const double sparePx =
      (1 - kPresentedPanesShare) * windowPx.y - widgets.px(kPresenterBarPx + 2 * kPaddingPx);
  return heightPx <= sparePx ? widgets.fonts().caption : widgets.fonts().body;
}

/// Paints the badge for the step's kind, and returns the x of its right edge.
double paintKind(const Widgets& widgets, const Canvas& canvas, StepKind kind, const glm::dvec2& left) {
  const std::string name = widgets.language()(
      std::array{"class.question", "class.motion", "class.answer"}.at(static_cast<std::size_t>(kind)));
  const glm::dvec2 size(textSize(widgets.fonts().strong, name).x + widgets.px(20), widgets.px(24));
  const Rect chip{glm::round(left - glm::dvec2(0, size.y / 2)), size};
  const bool asks = kind == StepKind::Question;
  canvas.box(
      chip,
      asks ? palette::kWarningFill : (kind == StepKind::Answer ? palette::kSelected : palette::kControl),
      size.y / 2);
  canvas.text(chip.centre(), {0.5, 0.5}, widgets.fonts().strong, asks ? palette::kInk : palette::kText, name);
  return chip.max().x;
}

}  // namespace

double captionHeightPx(const Widgets& widgets, GuidedClass& guide, double widthPx) {
  return textHeightPx(widgets, guide, widgets.fonts().caption, widthPx) + widgets.px(kHeadingPx + 12);
}

double slimCaptionHeightPx(const Widgets& widgets, GuidedClass& guide, const glm::dvec2& windowPx) {
  return textHeightPx(widgets, guide, presentingFont(widgets, guide, windowPx), windowPx.x) +
         widgets.px(2 * kPaddingPx);
}

void drawSlimCaption(Widgets& widgets, GuidedClass& guide, const Rect& rect, const glm::dvec2& windowPx) {
  const Canvas canvas(ImGui::GetBackgroundDrawList());
  const bool asks = guide.step().kind == StepKind::Question;
  canvas.box({rect.min, {widgets.px(6), rect.size.y}}, asks ? palette::kWarningFill : palette::kAccent);
  widgets.record(
      "class.caption",
      canvas.text({rect.min.x + widgets.px(kMarginPx), rect.centre().y}, {0, 0.5},
                  presentingFont(widgets, guide, windowPx), asks ? palette::kWarning : palette::kText,
                  widgets.language()(guide.caption()), rect.size.x - widgets.px(2 * kMarginPx)));
}

void drawCaption(const Panel& panel, GuidedClass& guide, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  widgets.beginPanel("caption", rect, {0, 0});
  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.box(rect, palette::kInset);
  const glm::dvec2 start = rect.min + glm::dvec2(widgets.px(kMarginPx), widgets.px(kHeadingPx / 2 + 2));
  const Rect title = canvas.text(start, {0, 0.5}, widgets.fonts().strong, palette::kAccent,
                                 classSceneTitle(guide.sceneIndex(), language));
  double x = paintKind(widgets, canvas, guide.step().kind, {title.max().x + widgets.px(12), start.y}) +
             widgets.px(6);
  for (std::size_t step = 0; step < guide.scene().steps.size(); ++step) {
    ImGui::SetCursorScreenPos(toImGui({x, start.y - widgets.px(10)}));
    const std::string name = "class.step#" + std::to_string(step);
    if (ImGui::InvisibleButton(name.c_str(), {widgets.px(16), widgets.px(20)}))
      panel.notice.attempt([&] { guide.goTo(guide.sceneIndex(), step); });
    widgets.tag(name);
    const bool here = step == guide.stepIndex();
    canvas.disc(Widgets::itemRect().centre(), widgets.px(here ? 6 : 3.5),
                here ? palette::kAccent : palette::kQuietText);
    x += widgets.px(16);
  }

  const Rect words = canvas.text(rect.min + glm::dvec2(widgets.px(kMarginPx), widgets.px(kHeadingPx + 3)),
                                 {0, 0}, widgets.fonts().caption, palette::kText, language(guide.caption()),
                                 rect.size.x - widgets.px(2 * kMarginPx));
  widgets.record("class.caption", words);

  ImGui::SetCursorScreenPos(toImGui(
      glm::round(glm::dvec2(rect.max().x - widgets.px(12 + 2 * 40 + 28 + 12), start.y - widgets.px(13)))));
  panel.commandButton("command.previous_step", Icon::Back, {.sizePx = {40, 26}});
  ImGui::SameLine();
  panel.commandButton("command.next_step", Icon::Forward, {.sizePx = {40, 26}, .on = true});
  ImGui::SameLine();
  panel.commandButton("command.leave_class", Icon::Close, {.sizePx = {28, 26}, .flat = true});
  ImGui::End();
}

}  // namespace ballrig
