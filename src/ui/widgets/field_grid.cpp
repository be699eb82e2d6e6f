#include "ui/widgets/field_grid.h"

#include <cmath>

namespace ballrig {

FieldGrid::FieldGrid(Widgets& widgets) : widgets_(widgets) {
  ImGui::PushFont(widgets.fonts().small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.px(5), widgets.paddingPx(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(kGapPx), std::round(widgets.px(3))});
}

FieldGrid::~FieldGrid() {
  ImGui::PopStyleVar(2);
  ImGui::PopFont();
}

float FieldGrid::pitchPx(std::size_t columns) const {
  return std::floor((ImGui::GetContentRegionAvail().x - widgets_.px(kIconPx)) / static_cast<float>(columns));
}

bool FieldGrid::removeButton(const std::string& name) const {
  return widgets_.iconButton(name, Icon::Close,
                             {.sizePx = {kIconPx, 0}, .flat = true, .ink = palette::kQuietText});
}

void drawColumnHeadings(std::span<const std::string> words, float pitchPx, float indentPx,
                        const Colour& colour) {
  ImGui::Dummy({1, ImGui::GetTextLineHeight()});
  glm::dvec2 position = Widgets::itemRect().min + glm::dvec2(indentPx + ImGui::GetStyle().FramePadding.x, 0);
  for (const std::string& word : words) {
    Canvas(ImGui::GetWindowDrawList()).text(position, {0, 0}, ImGui::GetFont(), colour, word);
    position.x += pitchPx;
  }
}

}  // namespace ballrig
