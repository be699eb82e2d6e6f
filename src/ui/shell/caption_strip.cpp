#include "ui/shell/caption_strip.h"

#include <algorithm>
#include <numeric>

#include "course/caption.h"
#include "ui/shell/layout.h"

namespace ballrig {

namespace {

constexpr double kMarginPx = 16;
constexpr double kHeadingPx = 34;
constexpr double kPaddingPx = 5;

/// The steps of the present part, or as many near the present one as there is room for dots.
std::vector<std::size_t> stepsAround(const GuidedClass& guide) {
  constexpr std::size_t kMost = 20;
  const PartRange part = guide.part();
  const std::size_t first = part.first + (guide.index() - part.first) / kMost * kMost;
  std::vector<std::size_t> steps(std::min(kMost, part.first + part.count - first));
  std::iota(steps.begin(), steps.end(), first);
  return steps;
}

/// The height of the part's longest caption, so that the panes keep their size from step to step.
double textHeightPx(const Widgets& widgets, GuidedClass& guide, const ImFont* font, double widthPx) {
  const auto heightOfText = [&](const std::string& caption) {
    return textSize(font, caption, widthPx - widgets.px(2 * kMarginPx)).y;
  };
  double heightPx = heightOfText(guide.caption(widgets.language()));
  for (const std::size_t step : stepsAround(guide))
    heightPx = std::max(
        heightPx, heightOfText(roughCaption(guide.course().steps[step].caption.in(widgets.language()))));
  // A teacher's caption may be of any length.
  return std::min(heightPx, 6 * heightOfText("x"));
}

/// The caption's own font, unless that would take more of the window than the panes can spare.
const ImFont* presentingFont(const Widgets& widgets, GuidedClass& guide, const glm::dvec2& windowPx) {
  const double heightPx = textHeightPx(widgets, guide, widgets.fonts().caption, windowPx.x);
  const double sparePx =
      (1 - kPresentedPanesFraction) * windowPx.y - widgets.px(kPresenterBarPx + 2 * kPaddingPx);
  return heightPx <= sparePx ? widgets.fonts().caption : widgets.fonts().body;
}

/// Paints the badge for the step's kind, and returns the x of its right edge.
double paintKind(const Widgets& widgets, const Canvas& canvas, const ClassStep& step,
                 const glm::dvec2& left) {
  const StepKind kind = step.isExercise() ? StepKind::Question : step.kind;
  if (kind == StepKind::Plain) return left.x;
  const std::string name = widgets.language()(
      step.isExercise() ? "preset.exercise"
                        : "class.kind." + stepKindNames().at(static_cast<std::size_t>(kind)));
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
  widgets.say("class.caption", guide.caption(widgets.language()),
              canvas.text({rect.min.x + widgets.px(kMarginPx), rect.centre().y}, {0, 0.5},
                          presentingFont(widgets, guide, windowPx), asks ? palette::kWarning : palette::kText,
                          guide.caption(widgets.language()), rect.size.x - widgets.px(2 * kMarginPx)));
}

void drawCaption(const Panel& panel, GuidedClass& guide, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  const Language& language = widgets.language();
  widgets.beginPanel("caption", rect, {0, 0});
  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.box(rect, palette::kInset);
  const glm::dvec2 start = rect.min + glm::dvec2(widgets.px(kMarginPx), widgets.px(kHeadingPx / 2 + 2));
  const Rect title = canvas.text(start, {0, 0.5}, widgets.fonts().strong, palette::kAccent,
                                 fitted(guide.partTitle(language), widgets.fonts().strong, rect.size.x / 3));
  double x =
      paintKind(widgets, canvas, guide.step(), {title.max().x + widgets.px(12), start.y}) + widgets.px(6);
  const double buttonsX = rect.max().x - widgets.px(12 + 2 * 40 + 28 + 12);
  std::vector<std::size_t> dots = stepsAround(guide);
  if (x + widgets.px(16) * static_cast<double>(dots.size()) > buttonsX) dots.clear();
  for (const std::size_t step : dots) {
    ImGui::SetCursorScreenPos(toImGui({x, start.y - widgets.px(10)}));
    const std::string name = "class.step#" + std::to_string(step);
    if (ImGui::InvisibleButton(name.c_str(), {widgets.px(16), widgets.px(20)}))
      panel.notice.attempt([&] { guide.goTo(step); });
    widgets.tag(name);
    const bool here = step == guide.index();
    canvas.disc(Widgets::itemRect().centre(), widgets.px(here ? 6 : 3.5),
                here ? palette::kAccent : palette::kQuietText);
    x += widgets.px(16);
  }

  const Rect words = canvas.text(rect.min + glm::dvec2(widgets.px(kMarginPx), widgets.px(kHeadingPx + 3)),
                                 {0, 0}, widgets.fonts().caption, palette::kText, guide.caption(language),
                                 rect.size.x - widgets.px(2 * kMarginPx));
  widgets.say("class.caption", guide.caption(language), words);

  Widgets::placeAt({buttonsX, start.y - widgets.px(13)});
  panel.commandButton("command.previous_step", Icon::Back, {.sizePx = {40, 26}});
  ImGui::SameLine();
  panel.commandButton("command.next_step", Icon::Forward, {.sizePx = {40, 26}, .on = true});
  ImGui::SameLine();
  panel.commandButton("command.leave_class", Icon::Close, {.sizePx = {28, 26}, .flat = true});
  ImGui::End();
}

}  // namespace ballrig
