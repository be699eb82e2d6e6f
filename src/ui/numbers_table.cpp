#include "ui/numbers_table.h"

#include <fmt/format.h>

#include "base/strings.h"
#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

constexpr double kRowPx = 18;
constexpr double kColumnPx = 52;

void drawReadout(Widgets& widgets, const Readout& readout, const std::string& side) {
  const std::size_t columns = std::max<std::size_t>(readout.columns.size(), 1);
  const bool headed = readout.values.size() == readout.columns.size();
  const std::size_t rows = readout.values.size() / columns + (headed ? 1 : 0);
  const std::string name = "readout." + readout.id;
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(kRowPx) * static_cast<float>(rows)});
  widgets.tag(name + "#" + side);

  const Rect area = Widgets::itemRect();
  const Canvas canvas(ImGui::GetWindowDrawList());
  const ImFont* font = widgets.fonts().body;
  const double columnPx = widgets.px(kColumnPx * (columns == 3 ? 4.0 / 3 : 1));
  const auto cell = [&](std::size_t index, const Colour& colour, const std::string& text) {
    const std::size_t row = index / columns;
    const auto fromRight = static_cast<double>(columns - 1 - index % columns);
    canvas.text(
        {area.max().x - fromRight * columnPx, area.min.y + static_cast<double>(row) * widgets.px(kRowPx)},
        {1, 0}, font, colour, text);
  };
  canvas.text({area.min.x, area.min.y + (headed ? widgets.px(kRowPx) : 0)}, {0, 0}, font, palette::kQuietText,
              widgets.language()(name));
  for (std::size_t i = 0; headed && i < columns; ++i) cell(i, palette::kQuietText, readout.columns[i]);
  for (std::size_t i = 0; i < readout.values.size(); ++i) {
    const double value = readout.values[i];
    const std::string number =
        std::abs(value) < 1e5 ? fixed(value, readout.decimals) : fmt::format("{:.1e}", value);
    cell(i + (headed ? columns : 0), palette::kText, withUnit(number, readout.unit));
  }
}

}  // namespace

void drawNumbers(const Panel& panel) {
  const Editor& editor = panel.editor;
  for (const Side side : {Side::Left, Side::Right}) {
    if (editor.view.panes == (side == Side::Left ? Panes::Right : Panes::Left)) continue;
    const std::string name = side == Side::Left ? "left" : "right";
    Widgets::paragraph(
        panel.widgets.language()(fmt::format("lesson.{}.{}.subject", editor.lesson().schema.lesson, name)),
        palette::kAccent);
    for (const Readout& readout : editor.moment().numbers(side)) drawReadout(panel.widgets, readout, name);
  }
}

}  // namespace ballrig
