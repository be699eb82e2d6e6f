#include "ui/table_rows.h"

#include <fmt/format.h>
#include <imgui.h>
#include <algorithm>

#include "overlay/canvas.h"

namespace ballrig {

namespace {

constexpr double kIconPx = 22;
constexpr std::size_t kBareAcross = 4;

/// A counting field takes the first number that no row has.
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

void drawHeadings(Widgets& widgets, const Parameter& parameter, float pitchPx) {
  ImGui::Dummy({1, ImGui::GetTextLineHeight()});
  glm::dvec2 place = Widgets::itemRect().min + glm::dvec2(widgets.px(3), 0);
  for (const Field& field : parameter.fields) {
    Canvas(ImGui::GetWindowDrawList())
        .text(place, {0, 0}, widgets.fonts().small, palette::kQuietText,
              widgets.language()(parameter.textId() + "." + field.name));
    place.x += pitchPx;
  }
}

}  // namespace

void drawTable(const Panel& panel, const Parameter& parameter) {
  Widgets& widgets = panel.widgets;
  const std::string name = parameter.textId();
  // A copy, since a field can replace the Document's.
  Table table = panel.editor.document().table(parameter.key);
  const auto set = [&] { panel.editor.set(parameter.key, table); };
  const std::size_t width = parameter.fields.size();
  // Bare numbers run on, several to a line, and are removed from the end.
  const std::size_t across = width == 1 ? kBareAcross : width;
  const float pitchPx =
      std::floor((ImGui::GetContentRegionAvail().x - widgets.px(kIconPx)) / static_cast<float>(across));

  ImGui::PushFont(widgets.fonts().small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.px(5), widgets.px(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.px(2), std::round(widgets.px(3))});
  if (width == 1) {
    Widgets::paragraph(widgets.language()({"ui.in_unit", {widgets.language()(name), parameter.unit}}),
                       palette::kQuietText);
  } else if (!table.empty()) {
    drawHeadings(widgets, parameter, pitchPx);
  }
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (i % across > 0) ImGui::SameLine();
    panel.numberField(fmt::format("{}.{}#{}", name, parameter.fields[i % width].name, i / width), table[i],
                      pitchPx - widgets.px(2), [&](double typed) {
                        table[i] = typed;
                        set();
                      });
    const bool ends = width == 1 ? i + 1 == table.size() : (i + 1) % width == 0;
    if (!ends || table.size() <= width * static_cast<std::size_t>(parameter.allowed.low)) continue;
    ImGui::SameLine();
    if (!widgets.iconButton(fmt::format("{}.remove#{}", name, i / width), Icon::Close,
                            {.sizePx = {kIconPx, 0}, .flat = true, .ink = palette::kQuietText}))
      continue;
    const auto end = table.begin() + static_cast<std::ptrdiff_t>(i + 1);
    table.erase(end - static_cast<std::ptrdiff_t>(width), end);
    panel.notice.attempt(set);
    break;
  }
  ImGui::PopStyleVar(2);
  ImGui::PopFont();
  if (!widgets.button(name + ".add", {.sizePx = {ImGui::GetContentRegionAvail().x / widgets.scale(), 0}}))
    return;
  table = withRowAdded(panel.editor.document().table(parameter.key), parameter.fields);
  panel.notice.attempt(set);
}

}  // namespace ballrig
