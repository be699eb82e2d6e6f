#include <algorithm>

#include <fmt/format.h>
#include <imgui.h>

#include "editor/keys/key_selection.h"
#include "ui/inspector/parameter_rows.h"
#include "ui/widgets/field_grid.h"

namespace ballrig {

namespace {

constexpr std::size_t kBareAcross = 4;

/// In the new row, a field with `counts` set gets the first number from its default that no other row has.
Table withRowAdded(Table table, std::span<const Field> fields) {
  const std::size_t cells = table.size();
  for (std::size_t column = 0; column < fields.size(); ++column) {
    double value = fields[column].usual;
    for (std::size_t i = column; fields[column].counts && i < cells;) {
      const bool taken = table[i] == value;
      i = taken ? column : i + fields.size();
      if (taken) ++value;
    }
    table.push_back(value);
  }
  return table;
}

bool isLineHovered() {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  return ImGui::IsWindowHovered() &&
         ImGui::IsMouseHoveringRect(corner, {corner.x + ImGui::GetContentRegionAvail().x,
                                             corner.y + ImGui::GetFrameHeightWithSpacing()});
}

void drawRows(const Panel& panel, const Parameter& parameter, std::span<const Field> columns) {
  Widgets& widgets = panel.widgets;
  Editor& editor = panel.editor;
  const std::string name = parameter.textId();
  // A copy, because editing a field can replace the Document's table.
  const Table table = editor.document().table(parameter.key);
  const std::size_t width = columns.size();
  // A one-column table is laid out several numbers to a line, and only the last can be removed.
  const std::size_t across = width == 1 ? kBareAcross : width;
  const FieldGrid grid(widgets);
  const float pitchPx = grid.pitchPx(across);
  if (width == 1) {
    Widgets::paragraph(widgets.language()({"ui.in_unit", {widgets.language()(name), parameter.unit}}),
                       palette::kQuietText);
  } else if (!table.empty()) {
    std::vector<std::string> headings;
    for (const Field& column : columns) headings.push_back(widgets.language()(name + "." + column.name));
    drawColumnHeadings(headings, pitchPx);
  }
  const auto drawCell = [&](std::size_t i) {
    const RowRef row{parameter.key, i / width};
    if (i % across > 0) ImGui::SameLine();
    if (i % width == 0 && width > 1 && isLineHovered()) editor.view.highlighted = row.highlight();
    panel.numberField(fmt::format("{}.{}#{}", name, columns[i % width].name, row.index), table[i],
                      pitchPx - widgets.px(FieldGrid::kGapPx), [&](double typed) {
                        Table edited = table;
                        edited[i] = typed;
                        editor.edits.set(parameter.key, std::move(edited));
                      });
    const bool ends = width == 1 ? i + 1 == table.size() : (i + 1) % width == 0;
    if (!ends || table.size() <= width * static_cast<std::size_t>(parameter.allowed.low)) return;
    ImGui::SameLine();
    if (grid.removeButton(fmt::format("{}.remove#{}", name, row.index)))
      panel.notice.attempt([&] { deleteRow(editor, row); });
  };
  ImGuiListClipper lines;
  lines.Begin(static_cast<int>((table.size() + across - 1) / across), ImGui::GetFrameHeightWithSpacing());
  while (lines.Step()) {
    const std::size_t end = std::min(static_cast<std::size_t>(lines.DisplayEnd) * across, table.size());
    for (std::size_t i = static_cast<std::size_t>(lines.DisplayStart) * across; i < end; ++i) drawCell(i);
  }
}

}  // namespace

void drawTable(const Panel& panel, const Parameter& parameter) {
  Editor& editor = panel.editor;
  const std::vector<Field> columns = parameter.columns();
  drawRows(panel, parameter, columns);
  const bool armed = editor.tools.rowToDraw == parameter.key;
  if (!panel.widgets.wideButton(parameter.textId() + ".add", armed)) return;
  if (parameter.rowFromDrag != nullptr) {
    editor.tools.rowToDraw = armed ? "" : parameter.key;
    return;
  }
  panel.notice.attempt([&] {
    editor.edits.set(parameter.key, withRowAdded(editor.document().table(parameter.key), columns));
  });
}

}  // namespace ballrig
