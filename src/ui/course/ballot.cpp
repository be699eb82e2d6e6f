#include <algorithm>

#include <fmt/format.h>

#include "course/handout.h"
#include "ui/course/class_panel.h"

namespace ballrig {

namespace {

enum class ChoiceLook { Open, Right, Wrong };

void paintChoice(const Widgets& widgets, const Rect& rect, const std::string& words, int votes,
                 ChoiceLook look) {
  const Canvas canvas(ImGui::GetWindowDrawList());
  const Colour ink = look == ChoiceLook::Wrong
                         ? palette::kQuietText
                         : (look == ChoiceLook::Right ? palette::kRight : palette::kText);
  canvas.box(rect, ImGui::IsItemHovered() ? palette::kControlHovered : palette::kInset, widgets.px(8));
  canvas.outline(rect, look == ChoiceLook::Open ? palette::kWarningFill : ink, widgets.px(8),
                 widgets.px(look == ChoiceLook::Right ? 3 : 1.5));
  canvas.text({rect.min.x + widgets.px(12), rect.centre().y}, {0, 0.5}, widgets.fonts().strong, ink, words,
              rect.size.x - widgets.px(76));
  const glm::dvec2 end(rect.max().x - widgets.px(12), rect.centre().y);
  if (votes > 0) canvas.text(end, {1, 0.5}, widgets.fonts().strong, palette::kAccent, std::to_string(votes));
  const auto at = [&](double x, double y) { return end + widgets.scale() * glm::dvec2(x, y); };
  if (look == ChoiceLook::Right)
    canvas.line({at(-46, 0), at(-41, 6), at(-31, -7)}, palette::kRight, widgets.px(3));
}

}  // namespace

void drawBallot(Widgets& widgets, GuidedClass& guide, Rect& room) {
  const auto question = guide.course().questionAt(guide.index());
  if (!question) return;
  const ClassStep& asked = guide.course().steps[*question];
  const std::vector<std::string> choices = letteredChoices(asked, widgets.language());
  const double gapPx = std::round(widgets.px(8));
  const auto count = static_cast<double>(choices.size());
  const double mostPx = std::max((room.size.x - gapPx) / count - gapPx, 90.0);
  glm::dvec2 eachPx(0);
  for (const std::string& choice : choices)
    eachPx = glm::max(eachPx, textSize(widgets.fonts().strong, choice, mostPx - widgets.px(77)) +
                                  widgets.scale() * glm::dvec2(77, 14));
  eachPx = glm::ceil(eachPx);
  const glm::dvec2 sizePx(count * (eachPx.x + gapPx) + gapPx, eachPx.y + gapPx);
  widgets.beginPanel("ballot", {glm::round(glm::dvec2(room.centre().x - sizePx.x / 2, room.min.y)), sizePx},
                     {8, 3});
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const std::string name = fmt::format("class.vote#{}", i);
    int& votes = guide.votes(*question, i);
    if (ImGui::InvisibleButton(name.c_str(), toImGui(eachPx))) ++votes;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) votes = std::max(votes - 1, 0);
    widgets.tag(name);
    const bool revealed = *question != guide.index() && asked.correct;
    paintChoice(widgets, Widgets::itemRect(), choices[i], votes,
                revealed ? (asked.correct == i ? ChoiceLook::Right : ChoiceLook::Wrong) : ChoiceLook::Open);
    ImGui::SameLine(0, static_cast<float>(gapPx));
  }
  ImGui::End();
  room.min.y += sizePx.y;
}

}  // namespace ballrig
