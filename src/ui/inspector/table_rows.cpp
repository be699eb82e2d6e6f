#include "ui/inspector/table_rows.h"

#include <fmt/format.h>
#include <imgui.h>
#include <algorithm>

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

void drawHeadings(const Widgets& widgets, const Parameter& parameter, float pitchPx) {
  std::vector<std::string> names(parameter.fields.size());
  std::ranges::transform(parameter.fields, names.begin(), [&](const Field& field) {
    return widgets.language()(parameter.textId() + "." + field.name);
  });
  drawColumnHeadings(names, pitchPx);
}

void drawRows(const Panel& panel, const Parameter& parameter) {
  Widgets& widgets = panel.widgets;
  const std::string name = parameter.textId();
  // A copy, because editing a field can replace the Document's table.
  Table table = panel.editor.document().table(parameter.key);
  const auto set = [&] { panel.editor.edits.set(parameter.key, table); };
  const std::size_t width = parameter.fields.size();
  // A one-column table is laid out several numbers to a line, and only the last can be removed.
  const std::size_t across = width == 1 ? kBareAcross : width;
  const FieldGrid grid(widgets);
  const float pitchPx = grid.pitchPx(across);
  if (width == 1) {
    Widgets::paragraph(widgets.language()({"ui.in_unit", {widgets.language()(name), parameter.unit}}),
                       palette::kQuietText);
  } else if (!table.empty()) {
    drawHeadings(widgets, parameter, pitchPx);
  }
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (i % across > 0) ImGui::SameLine();
    panel.numberField(fmt::format("{}.{}#{}", name, parameter.fields[i % width].name, i / width), table[i],
                      pitchPx - widgets.px(FieldGrid::kGapPx), [&](double typed) {
                        table[i] = typed;
                        set();
                      });
    const bool ends = width == 1 ? i + 1 == table.size() : (i + 1) % width == 0;
    if (!ends || table.size() <= width * static_cast<std::size_t>(parameter.allowed.low)) continue;
    ImGui::SameLine();
    if (!grid.removeButton(fmt::format("{}.remove#{}", name, i / width))) continue;
    const auto end = table.begin() + static_cast<std::ptrdiff_t>(i + 1);
    table.erase(end - static_cast<std::ptrdiff_t>(width), end);
    panel.notice.attempt(set);
    break;
  }
}

}  // namespace

void drawTable(const Panel& panel, const Parameter& parameter) {
  drawRows(panel, parameter);
  if (!panel.widgets.wideButton(parameter.textId() + ".add")) return;
  panel.notice.attempt([&] {
    panel.editor.edits.set(parameter.key,
                           withRowAdded(panel.editor.document().table(parameter.key), parameter.fields));
  });
}

}  // namespace ballrig
