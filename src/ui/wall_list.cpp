#include "ui/wall_list.h"

#include <fmt/format.h>
#include <imgui.h>
#include <array>

#include "overlay/canvas.h"
#include "scene/handle.h"

namespace ballrig {

namespace {

constexpr double kGapPx = 2;
constexpr double kIconPx = 22;
constexpr std::array kColumns{"walls.from_x", "walls.from_y", "walls.to_x", "walls.to_y", "walls.bounce"};

void drawRow(const Panel& panel, const std::string& key, Walls walls, std::size_t index, float fieldPx) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  if (ImGui::IsWindowHovered() &&
      ImGui::IsMouseHoveringRect(corner, {corner.x + ImGui::GetContentRegionAvail().x,
                                          corner.y + ImGui::GetFrameHeightWithSpacing()}))
    panel.editor.view.lit = WallPart{index, true, true}.name();
  Wall& wall = walls[index];
  const std::array numbers{&wall.fromM.x, &wall.fromM.y, &wall.toM.x, &wall.toM.y, &wall.bounce};
  for (std::size_t column = 0; column < kColumns.size(); ++column) {
    panel.numberField(fmt::format("{}#{}", kColumns[column], index), *numbers[column], fieldPx,
                      [&](double typed) {
                        *numbers[column] = typed;
                        panel.editor.set(key, walls);
                      });
    ImGui::SameLine();
  }
  if (!panel.widgets.iconButton(fmt::format("walls.delete#{}", index), Icon::Close,
                                {.sizePx = {kIconPx, 0}, .flat = true, .ink = palette::kQuietText}))
    return;
  walls.erase(walls.begin() + static_cast<std::ptrdiff_t>(index));
  panel.notice.attempt([&] { panel.editor.set(key, walls); });
}

void drawRows(const Panel& panel, const std::string& key, const Walls& walls) {
  Widgets& widgets = panel.widgets;
  ImGui::PushFont(widgets.fonts().small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.px(5), widgets.px(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(kGapPx), std::round(widgets.px(3))});
  const float pitchPx =
      std::floor((ImGui::GetContentRegionAvail().x - widgets.px(kIconPx)) / kColumns.size());
  ImGui::Dummy({1, ImGui::GetTextLineHeight()});
  glm::dvec2 place = Widgets::itemRect().min + glm::dvec2(widgets.px(5), 0);
  for (const char* column : kColumns) {
    Canvas(ImGui::GetWindowDrawList())
        .text(place, {0, 0}, widgets.fonts().small, palette::kQuietText, widgets.language()(column));
    place.x += pitchPx;
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(walls.size()), ImGui::GetFrameHeightWithSpacing());
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
      drawRow(panel, key, walls, static_cast<std::size_t>(i), pitchPx - widgets.px(kGapPx));
  }
  ImGui::PopStyleVar(2);
  ImGui::PopFont();
}

}  // namespace

void drawWallList(const Panel& panel, const Parameter& parameter) {
  Editor& editor = panel.editor;
  // A copy, since a row can replace the Document's.
  const Walls walls = editor.document().walls(parameter.key);
  if (!walls.empty()) drawRows(panel, parameter.key, walls);
  const bool armed = editor.wallsToDraw == parameter.key;
  if (panel.widgets.button(
          "walls.draw",
          {.sizePx = {ImGui::GetContentRegionAvail().x / panel.widgets.scale(), 0}, .on = armed}))
    editor.wallsToDraw = armed ? "" : parameter.key;
}

}  // namespace ballrig
