#include "ui/timeline_plot.h"

#include <algorithm>
#include <cmath>

#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

/// One of a few round values, so that plots before and after a change can be compared.
double roundTopOf(const Plot& plot) {
  double peak = 0;
  for (const Plot::Series& series : plot.series)
    peak = std::max(peak, *std::ranges::max_element(series.values) - 1e-3);
  for (const double round : {1, 2, 5, 10, 20, 45, 90, 180, 360}) {
    if (peak <= round) return round;
  }
  const double power = std::pow(10.0, std::floor(std::log10(peak)));
  return std::ceil(peak / power) * power;
}

}  // namespace

TimelinePlot::TimelinePlot(const Panel& panel, const TimeAxis& axis, const Rect& area)
    : take_(panel.editor.take()),
      widgets_(panel.widgets),
      canvas_(ImGui::GetWindowDrawList()),
      axis_(axis),
      area_(area),
      plot_(take_.plot()),
      top_(roundTopOf(plot_)) {}

void TimelinePlot::paintScale(double gutterX) const {
  const ImFont* font = widgets_.fonts().small;
  const auto mark = [&](double value, double y, double anchorY) {
    canvas_.text(
        {area_.min.x - widgets_.px(2), y}, {1, anchorY}, font, palette::kQuietText,
        plot_.unit.starts_with("°") ? briefly(value) + plot_.unit : withUnit(briefly(value), plot_.unit));
  };
  canvas_.text({gutterX, area_.centre().y}, {0, 0.5}, font,
               plot_.series.size() == 1 ? plot_.series[0].colour : palette::kText,
               widgets_.language()("plot." + plot_.id));
  mark(top_, area_.min.y, 0.1);
  mark(0, area_.max().y, 0.9);
}

void TimelinePlot::paint() const {
  const ImFont* font = widgets_.fonts().small;
  canvas_.box({{area_.min.x, area_.max().y}, {area_.size.x, 1}}, palette::kBorder);
  for (const Phase& phase : take_.phases()) {
    const double left = axis_.pixelOf(phase.timeS.low);
    canvas_.box({{std::floor(left), area_.min.y}, {1, area_.size.y}}, palette::kQuietText);
    canvas_.text({left + widgets_.px(6), area_.min.y}, {0, 0}, font, palette::kText,
                 widgets_.language()(phase.name));
  }
  double along = 0.9;
  for (const Plot::Series& series : plot_.series) {
    std::vector<glm::dvec2> points = axis_.plot(series.values, take_.timing().fps);
    if (points.empty()) continue;
    for (glm::dvec2& point : points) point.y = area_.max().y - area_.size.y * point.y / top_;
    // Under a dense plot the fill would be as costly as it is invisible. With two, it tells the first apart.
    if (&series == &plot_.series.front() && static_cast<double>(points.size()) < area_.size.x / 2)
      canvas_.fillUnder(points, area_.max().y, faded(series.colour, 0.15F));
    canvas_.polyline(points, series.colour, widgets_.px(2));
    if (series.label.id.empty()) continue;
    const glm::dvec2& point = points[static_cast<std::size_t>(along * static_cast<double>(points.size()))];
    const std::string label = widgets_.language()(series.label);
    const glm::dvec2 half = textSize(font, label) / 2.0 + glm::dvec2(widgets_.px(4), 0);
    const glm::dvec2 centre(point.x,
                            std::min(std::max(point.y, area_.min.y + half.y), area_.max().y - half.y));
    canvas_.box({centre - half, 2.0 * half}, palette::kPanel, half.y);
    canvas_.text(centre, {0.5, 0.5}, font, series.colour, label);
    along -= 0.15;
  }
}

}  // namespace ballrig
