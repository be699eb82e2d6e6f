#include "ui/timeline/timeline_plot.h"

#include <algorithm>
#include <cmath>

#include <limits>
#include "math/round_numbers.h"
#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

/// Rounds a peak up to one of a few round values, so that plots before and after a change are comparable.
double roundedUp(double peak, bool degrees) {
  for (const double round : {1, 2, 5, 10, 20, 45, 90, 180, 360}) {
    if (degrees && peak - 1e-3 <= round) return round;
  }
  if (peak < 1e-9) return 1;
  const double power = roundStep(peak);
  return std::ceil(peak / power * (1 - 1e-6)) * power;
}

Range scaleOf(const Plot& plot) {
  Range values;
  for (const Plot::Series& series : plot.series) {
    for (const double value : series.values)
      values = {std::min(values.low, value), std::max(values.high, value)};
  }
  const double reach = plot.reach.value_or(std::numeric_limits<double>::infinity());
  const bool degrees = plot.unit.starts_with("°");
  const bool dips = values.low < -1e-3 * values.high;
  return {dips ? -roundedUp(std::min(-values.low, reach), degrees) : 0,
          roundedUp(std::min(std::max(values.high, -values.low / 4), reach), degrees)};
}

const Plot& chosenOf(const std::vector<Plot>& plots, const View& view) {
  const auto chosen = std::ranges::find(plots, view.plot, &Plot::id);
  return chosen == plots.end() ? plots.front() : *chosen;
}

}  // namespace

TimelinePlot::TimelinePlot(const Panel& panel, const TimeAxis& axis, const Rect& area)
    : take_(panel.editor.take()),
      widgets_(panel.widgets),
      canvas_(ImGui::GetWindowDrawList()),
      axis_(axis),
      area_(area),
      plots_(take_.plots(panel.editor.view)),
      plot_(chosenOf(plots_, panel.editor.view)),
      scale_(scaleOf(plot_)) {}

void TimelinePlot::drawChooser(const Panel& panel, double gutterX) const {
  Widgets& widgets = panel.widgets;

  ImGui::PushFont(widgets.fonts().small);
  ImGui::SetCursorScreenPos(toImGui(glm::round(glm::dvec2(gutterX, area_.centre().y - widgets.px(11)))));
  if (widgets.button("plot.choose", widgets.language()("plot." + plot_.id), {.sizePx = {62, 22}}))
    ImGui::OpenPopup("plots");
  ImGui::PopFont();
  if (ImGui::BeginPopup("plots")) {
    for (const Plot& plot : plots_) {
      if (ImGui::MenuItem(widgets.language()("plot." + plot.id).c_str(), nullptr, &plot == &plot_))
        panel.editor.view.plot = plot.id;
      widgets.tag("plot." + plot.id);
    }
    Widgets::closeListOnEscape();
    ImGui::EndPopup();
  }
}

void TimelinePlot::drawScale(const Panel& panel, double gutterX) const {
  const ImFont* font = widgets_.fonts().small;
  const auto mark = [&](double value, double y, double anchorY) {
    canvas_.text({area_.min.x - widgets_.px(2), y}, {1, anchorY}, font, palette::kQuietText,
                 plot_.unit.starts_with("°") ? formatCompact(value) + plot_.unit
                                             : withUnit(formatCompact(value), plot_.unit));
  };
  if (plots_.size() > 1) drawChooser(panel, gutterX);
  if (plots_.size() == 1)
    canvas_.text({gutterX, area_.centre().y}, {0, 0.5}, font,
                 plot_.series.size() == 1 ? plot_.series[0].colour : palette::kText,
                 widgets_.language()("plot." + plot_.id));
  mark(scale_.high, area_.min.y, 0.1);
  mark(scale_.low, area_.max().y, 0.9);
}

void TimelinePlot::paint() const {
  const auto yOf = [&](double value) {
    return area_.max().y -
           area_.size.y * std::clamp((value - scale_.low) / (scale_.high - scale_.low), 0.0, 1.0);
  };
  canvas_.box({{area_.min.x, std::floor(yOf(0))}, {area_.size.x, 1}}, palette::kBorder);
  for (const Phase& phase : take_.info().phases) {
    canvas_.box({{std::floor(axis_.pixelOf(phase.timeS.low)), area_.min.y}, {1, area_.size.y}},
                palette::kQuietText);
  }
  // Paint the labels after all the lines, so that no line crosses a label.
  std::vector<std::pair<const Plot::Series*, glm::dvec2>> names;
  for (const Plot::Series& series : plot_.series) {
    std::vector<glm::dvec2> points = axis_.plot(series.values, take_.timing().fps);
    if (points.empty()) continue;
    for (glm::dvec2& point : points) point.y = yOf(point.y);
    // Fill only the first series, to set it apart, and not if dense: the fill would be slow and invisible.
    if (&series == &plot_.series.front() && scale_.low == 0 &&
        static_cast<double>(points.size()) < area_.size.x / 2)
      canvas_.fillUnder(points, area_.max().y, faded(series.colour, 0.15F));
    canvas_.polyline(points, series.colour, widgets_.px(2));
    if (series.label.id.empty()) continue;
    const double along = 0.9 - 0.17 * static_cast<double>(names.size());
    names.emplace_back(&series, points[static_cast<std::size_t>(along * static_cast<double>(points.size()))]);
  }
  for (const Phase& phase : take_.info().phases)
    paintName(phase.name, {axis_.pixelOf(phase.timeS.low) + widgets_.px(2), area_.min.y}, 0, palette::kText);
  for (const auto& name : names) paintName(name.first->label, name.second, 0.5, name.first->colour);
}

void TimelinePlot::paintName(const Message& name, const glm::dvec2& place, double anchorX,
                             const Colour& colour) const {
  const ImFont* font = widgets_.fonts().small;
  const std::string text = widgets_.language()(name);
  const glm::dvec2 half = textSize(font, text) / 2.0 + glm::dvec2(widgets_.px(4), 0);
  const glm::dvec2 centre(place.x + (1 - 2 * anchorX) * half.x,
                          std::min(std::max(place.y, area_.min.y + half.y), area_.max().y - half.y));
  canvas_.box({centre - half, 2.0 * half}, palette::kPanel, half.y);
  canvas_.text(centre, {0.5, 0.5}, font, colour, text);
}

}  // namespace ballrig
