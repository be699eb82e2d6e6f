#include "ui/inspector/wall_list.h"

#include <fmt/format.h>
#include <imgui.h>
#include <array>

#include "editor/session/wall_selection.h"
#include "scene/handle.h"
#include "ui/widgets/field_grid.h"

namespace ballrig {

namespace {

constexpr std::array kColumns{"walls.from_x", "walls.from_y", "walls.to_x", "walls.to_y", "walls.bounce"};

void drawRow(const Panel& panel, const FieldGrid& grid, const std::string& key, Walls walls,
             std::size_t index, float fieldPx) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  if (ImGui::IsWindowHovered() &&
      ImGui::IsMouseHoveringRect(corner, {corner.x + ImGui::GetContentRegionAvail().x,
                                          corner.y + ImGui::GetFrameHeightWithSpacing()}))
    panel.editor.view.highlighted = WallPart{index, true, true}.name();
  Wall& wall = walls[index];
  const std::array numbers{&wall.fromM.x, &wall.fromM.y, &wall.toM.x, &wall.toM.y, &wall.bounce};
  for (std::size_t column = 0; column < kColumns.size(); ++column) {
    panel.numberField(fmt::format("{}#{}", kColumns[column], index), *numbers[column], fieldPx,
                      [&](double typed) {
                        *numbers[column] = typed;
                        panel.editor.edits.set(key, walls);
                      });
    ImGui::SameLine();
  }
  if (!grid.removeButton(fmt::format("walls.delete#{}", index))) return;
  panel.notice.attempt([&] { deleteWall(panel.editor, {key, index}); });
}

void drawRows(const Panel& panel, const std::string& key, const Walls& walls) {
  Widgets& widgets = panel.widgets;
  const FieldGrid grid(widgets);
  const float pitchPx = grid.pitchPx(kColumns.size());
  std::array<std::string, kColumns.size()> headings;
  std::ranges::transform(kColumns, headings.begin(),
                         [&](const char* column) { return widgets.language()(column); });
  drawColumnHeadings(headings, pitchPx);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(walls.size()), ImGui::GetFrameHeightWithSpacing());
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
      drawRow(panel, grid, key, walls, static_cast<std::size_t>(i), pitchPx - widgets.px(FieldGrid::kGapPx));
  }
}

}  // namespace

void drawWallList(const Panel& panel, const Parameter& parameter) {
  Editor& editor = panel.editor;
  // A copy, because editing a row can replace the Document's walls.
  const Walls walls = editor.document().walls(parameter.key);
  if (!walls.empty()) drawRows(panel, parameter.key, walls);
  const bool armed = editor.tools.wallsToDraw == parameter.key;
  if (panel.widgets.wideButton("walls.draw", armed)) editor.tools.wallsToDraw = armed ? "" : parameter.key;
}

}  // namespace ballrig
