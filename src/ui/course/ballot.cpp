#include <algorithm>

#include <fmt/format.h>

#include "course/handout.h"
#include "ui/course/class_panel.h"

namespace ballrig {

namespace {

enum class ChoiceLook { Open, Right, Wrong };

/// The room on each side of a choice's words: the tick goes in one, and the votes in the other.
constexpr double kChoiceMarginPx = 30;

/// Returns whether it was pressed.
bool drawChoice(Widgets& widgets, const std::string& name, const std::string& words, const glm::dvec2& sizePx,
                int votes, ChoiceLook look) {
  const Colour ink = look == ChoiceLook::Wrong
                         ? palette::kQuietText
                         : (look == ChoiceLook::Right ? palette::kRight : palette::kText);
  const bool pressed =
      widgets.button(name, words, {.sizePx = sizePx / widgets.scale(), .flat = true, .ink = ink});
  const Rect rect = Widgets::itemRect();
  const Canvas canvas(ImGui::GetWindowDrawList());
  canvas.outline(rect, look == ChoiceLook::Open ? palette::kWarningFill : ink, widgets.px(6),
                 widgets.px(look == ChoiceLook::Right ? 3 : 1.5));
  if (votes > 0)
    canvas.text({rect.max().x - widgets.px(8), rect.centre().y}, {1, 0.5}, widgets.fonts().strong,
                palette::kAccent, std::to_string(votes));
  const auto at = [&](double x, double y) {
    return glm::dvec2(rect.min.x, rect.centre().y) + widgets.scale() * glm::dvec2(x, y);
  };
  if (look == ChoiceLook::Right) canvas.line({at(9, 0), at(14, 6), at(23, -7)}, ink, widgets.px(3));
  return pressed;
}

}  // namespace

void drawBallot(Widgets& widgets, GuidedClass& guide, Rect& stage) {
  const auto ballot = guide.ballot();
  if (!ballot) return;
  const ClassStep& asked = guide.course().steps[ballot->question];
  std::vector<std::string> choices = letteredChoices(asked, widgets.language());
  const ImFont* font = widgets.fonts().strong;
  const double gapPx = std::round(widgets.px(6));
  const glm::dvec2 marginsPx = widgets.scale() * glm::dvec2(2 * kChoiceMarginPx, 12);
  // Rows cost the panes height, so choices wrap their words before they take another row.
  const double columns =
      std::clamp(std::floor(stage.size.x / widgets.px(120)), 1.0, static_cast<double>(choices.size()));
  const double mostPx = (stage.size.x - gapPx) / columns - gapPx;
  glm::dvec2 eachPx(0, widgets.targetPx(0));
  for (std::string& choice : choices) {
    choice = wrapped(font, choice, mostPx - marginsPx.x);
    eachPx = glm::ceil(glm::max(eachPx, textSize(font, choice) + marginsPx));
  }
  eachPx.x = std::min(eachPx.x, std::floor(mostPx));
  const glm::dvec2 pitchPx = eachPx + gapPx;
  const double rows = std::ceil(static_cast<double>(choices.size()) / columns);
  const Rect strip{stage.min, {stage.size.x, std::min(rows * pitchPx.y + 2, std::floor(stage.size.y / 2))}};
  widgets.beginPanel("ballot", strip, {0, 0}, rows * pitchPx.y > strip.size.y);
  Canvas(ImGui::GetBackgroundDrawList()).box(strip, palette::kInset);
  ImGui::PushFont(widgets.fonts().strong);
  const glm::dvec2 first(std::round((strip.size.x - columns * pitchPx.x + gapPx) / 2), 2);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const auto place = static_cast<double>(i);
    ImGui::SetCursorPos(
        toImGui(first + pitchPx * glm::dvec2(std::fmod(place, columns), std::floor(place / columns))));
    int& votes = guide.votes(ballot->question, i);
    const ChoiceLook judged = asked.correct == i ? ChoiceLook::Right : ChoiceLook::Wrong;
    if (drawChoice(widgets, fmt::format("class.vote#{}", i), choices[i], eachPx, votes,
                   ballot->answered && asked.correct ? judged : ChoiceLook::Open))
      ++votes;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) votes = std::max(votes - 1, 0);
  }
  ImGui::PopFont();
  ImGui::End();
  stage = {stage.min + glm::dvec2(0, strip.size.y), stage.size - glm::dvec2(0, strip.size.y)};
}

}  // namespace ballrig
