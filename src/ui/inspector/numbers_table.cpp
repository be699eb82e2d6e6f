#include <fmt/format.h>

#include "base/strings.h"
#include "overlay/stage_overlay.h"
#include "ui/inspector/inspector_views.h"

namespace ballrig {

namespace {

constexpr double kNumberRowPx = 18;
constexpr double kColumnPx = 52;

void drawReadout(Widgets& widgets, const Readout& readout, const std::string& side) {
  if (!readout.defined)
    return Widgets::paragraph(
        fmt::format("{}: {}", widgets.language()("readout." + readout.id), widgets.language()("undefined")),
        palette::kWarning);
  const std::size_t columns = std::max<std::size_t>(readout.columns.size(), 1);
  const bool headed = readout.values.size() == readout.columns.size();
  const std::size_t rows = readout.values.size() / columns + (headed ? 1 : 0);
  const std::string name = "readout." + readout.id;
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, widgets.px(kNumberRowPx) * static_cast<float>(rows)});
  widgets.tag(name + "#" + side);

  const Rect area = Widgets::itemRect();
  const Canvas canvas(ImGui::GetWindowDrawList());
  const ImFont* font = widgets.fonts().body;
  const double columnPx = widgets.px(kColumnPx * (columns == 3 ? 4.0 / 3 : 1));
  const auto cell = [&](std::size_t index, const Colour& colour, const std::string& text) {
    const std::size_t row = index / columns;
    const auto fromRight = static_cast<double>(columns - 1 - index % columns);
    canvas.text({area.max().x - fromRight * columnPx,
                 area.min.y + static_cast<double>(row) * widgets.px(kNumberRowPx)},
                {1, 0}, font, colour, text);
  };
  canvas.text({area.min.x, area.min.y + (headed ? widgets.px(kNumberRowPx) : 0)}, {0, 0}, font,
              palette::kQuietText, widgets.language()(name));
  for (std::size_t i = 0; headed && i < columns; ++i) cell(i, palette::kQuietText, readout.columns[i]);
  for (std::size_t i = 0; i < readout.values.size(); ++i) {
    const double value = readout.values[i];
    const std::string number = widgets.language().numerals(
        std::abs(value) < 1e5 ? fixed(value, readout.decimals) : fmt::format("{:.1e}", value));
    cell(i + (headed ? columns : 0), palette::kText, withUnit(number, readout.unit));
  }
}

std::string subjectId(const Editor& editor, Side side) {
  return editor.take().info().methodTexts[indexOf(side)] + ".subject";
}

/// One tab-separated line for each row of the readout.
std::string linesOf(const Readout& readout, const std::string& owner, const Language& language) {
  std::string name = language("readout." + readout.id);
  if (readout.columns.size() == readout.values.size())
    name = fmt::format("{} {}", name, listed(readout.columns));
  if (!readout.unit.empty()) name = language({"ui.in_unit", {name, readout.unit}});
  const std::size_t columns = std::max<std::size_t>(readout.columns.size(), 1);
  std::string text;
  for (std::size_t i = 0; i < readout.values.size(); ++i) {
    if (i % columns == 0) text += fmt::format("{}\t{}", owner, name);
    text += fmt::format(
        "\t{}{}", readout.defined ? language.numerals(fixed(readout.values[i], 6)) : language("undefined"),
        (i + 1) % columns == 0 ? "\n" : "");
  }
  return text;
}

}  // namespace

std::string numbersAsText(const Editor& editor, const Language& language) {
  const std::string both = language("mode.both");
  std::string text = linesOf({"time", "s", {editor.timeS()}}, both, language) +
                     linesOf(editor.snapshot().difference(), both, language);
  for (const Side side : {Side::Left, Side::Right}) {
    for (const Readout& readout : editor.snapshot().numbers(side))
      text += linesOf(readout, language(subjectId(editor, side)), language);
  }
  return text;
}

void drawNumbers(const Panel& panel) {
  const Editor& editor = panel.editor;
  for (const Side side : {Side::Left, Side::Right}) {
    if (!shows(editor.view.panes, side)) continue;
    const std::string name = side == Side::Left ? "left" : "right";
    Widgets::paragraph(panel.widgets.language()(subjectId(editor, side)), palette::kAccent);
    for (const Readout& readout : editor.snapshot().numbers(side)) drawReadout(panel.widgets, readout, name);
  }
}

}  // namespace ballrig
