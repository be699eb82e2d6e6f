#include "ui/timeline/timeline_plot.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/strings.h"
#include "math/round_numbers.h"
#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

/// A smaller peak is rounding error, so the plot must not scale up to it.
constexpr double kLeastPeak = 1e-3;

/// Rounds a peak up to a round value that is at most half as large again.
double roundedUp(double peak, bool degrees) {
  if (peak < (degrees ? kLeastPeak : 1e-9)) return 1;
  for (const double round : {45, 60, 90, 120, 150, 180}) {
    if (degrees && peak > 30 && peak - 1e-3 <= round) return round;
  }
  const double step = roundStep(peak) / 2;
  return std::ceil(peak / step * (1 - 1e-6)) * step;
}

std::vector<std::vector<glm::dvec2>> curvesOf(const Plot& plot, const TimeAxis& axis, double fps) {
  std::vector<std::vector<glm::dvec2>> curves;
  curves.reserve(plot.series.size());
  for (const Plot::Series& series : plot.series) curves.push_back(axis.plot(series.values, fps));
  return curves;
}

/// Fits the values that are in view.
Range scaleOf(const Plot& plot, std::span<const std::vector<glm::dvec2>> curves,
              std::span<const glm::dvec2> drag) {
  Range values = kEmptyRange;
  for (const std::vector<glm::dvec2>& curve : curves) {
    for (const glm::dvec2& point : curve) values.include(point.y);
  }
  for (const glm::dvec2& point : drag) values.include(point.y);
  const double reach = plot.reach.value_or(std::numeric_limits<double>::infinity());
  values.high = std::min(values.high, reach);
  // Do not start the scale at zero if that would flatten a small ripple on a large value.
  const double spread = values.high - values.low;
  if (values.low > 2 * spread && spread > 0.02 * values.high && spread > kLeastPeak) {
    const double step = roundBelow(spread / 2);
    return {std::floor(values.low / step) * step, std::ceil(values.high / step) * step};
  }
  const bool degrees = plot.unit.starts_with("°");
  const bool dips = values.low < std::min(-1e-3 * values.high, 0.0);
  return {dips ? -roundedUp(std::min(-values.low, reach), degrees) : 0,
          roundedUp(std::min(std::max(values.high, -values.low / 4), reach), degrees)};
}

std::string valueText(const std::string& number, const std::string& unit) {
  return unit.starts_with("°") ? number + unit : withUnit(number, unit);
}

std::span<const glm::dvec2> dragCurveOf(const Editor& editor, const Plot& plot) {
  const auto* part = editor.snapshot().part<WithDragPlot>();
  return part != nullptr && editor.preview.trail() ? part->dragCurve(plot.id) : std::span<const glm::dvec2>();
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
      drag_(dragCurveOf(panel.editor, plot_)),
      dragStartS_(panel.editor.preview.trail() ? panel.editor.preview.trail()->startS : 0),
      curves_(curvesOf(plot_, axis, take_.timing().fps)),
      scale_(scaleOf(plot_, curves_, drag_)) {}

void TimelinePlot::drawChooser(const Panel& panel, double gutterX) const {
  Widgets& widgets = panel.widgets;

  ImGui::PushFont(widgets.fonts().small);
  ImGui::SetCursorScreenPos(
      toImGui(glm::round(glm::dvec2(gutterX, area_.centre().y - widgets.targetPx(22) / 2))));
  if (widgets.button("plot.choose", widgets.language()("plot." + plot_.id), {.sizePx = {62, 22}}))
    ImGui::OpenPopup("plots");
  ImGui::PopFont();
  if (ImGui::BeginPopup("plots")) {
    for (const Plot& plot : plots_) {
      if (widgets.menuItem("plot." + plot.id, widgets.language()("plot." + plot.id), &plot == &plot_))
        panel.editor.view.plot = plot.id;
    }
    Widgets::closeListOnEscape();
    ImGui::EndPopup();
  }
}

void TimelinePlot::drawScale(const Panel& panel, double gutterX) const {
  const ImFont* font = widgets_.fonts().small;
  const auto mark = [&](double value, double y, double anchorY) {
    canvas_.text({area_.min.x - widgets_.px(2), y}, {1, anchorY}, font, palette::kQuietText,
                 valueText(widgets_.language().numerals(formatCompact(value)), plot_.unit));
  };
  if (plots_.size() > 1) drawChooser(panel, gutterX);
  if (plots_.size() == 1)
    canvas_.text({gutterX, area_.centre().y}, {0, 0.5}, font,
                 plot_.series.size() == 1 ? plot_.series[0].colour : palette::kText,
                 widgets_.language()("plot." + plot_.id));
  mark(scale_.high, area_.min.y, 0.1);
  mark(scale_.low, area_.max().y, 0.9);
}

double TimelinePlot::yOf(double value) const {
  return area_.max().y -
         area_.size.y * std::clamp((value - scale_.low) / (scale_.high - scale_.low), 0.0, 1.0);
}

std::vector<glm::dvec2> TimelinePlot::pointsOf(const Plot::Series& series) const {
  std::vector<glm::dvec2> points = curves_.at(static_cast<std::size_t>(&series - plot_.series.data()));
  for (glm::dvec2& point : points) point.y = yOf(point.y);
  return points;
}

std::vector<glm::dvec2> TimelinePlot::dragPoints() const {
  const double rightX = axis_.leftPx + axis_.widthPx;
  const double leftX = std::clamp(axis_.pixelOf(dragStartS_), axis_.leftPx, rightX - 0.3 * axis_.widthPx);
  const double pxPerS = std::min(axis_.pxPerS(), (rightX - leftX) / std::max(drag_.back().x, 1e-9));
  std::vector<glm::dvec2> points;
  for (const glm::dvec2& sample : drag_) {
    const glm::dvec2 point(leftX + sample.x * pxPerS, yOf(sample.y));
    // ImGui's indices are 16-bit, so a long drag keeps at most one point a pixel.
    if (points.empty() || point.x - points.back().x >= 1 || &sample == &drag_.back()) points.push_back(point);
  }
  return points;
}

void TimelinePlot::paintCurves() const {
  canvas_.box({{area_.min.x, std::floor(yOf(0))}, {area_.size.x, 1}}, palette::kBorder);
  for (const Phase& phase : take_.info().phases) {
    canvas_.box({{std::floor(axis_.pixelOf(phase.timeS.low)), area_.min.y}, {1, area_.size.y}},
                palette::kQuietText);
  }
  for (const Plot::Series& series : plot_.series) {
    const std::vector<glm::dvec2> points = pointsOf(series);
    // Fill only the first series, to set it apart, and not if dense: the fill would be slow and invisible.
    if (&series == &plot_.series.front() && scale_.low == 0 && drag_.empty() &&
        static_cast<double>(points.size()) < area_.size.x / 2)
      canvas_.fillUnder(points, area_.max().y, faded(series.colour, 0.15F));
    canvas_.polyline(points, faded(series.colour, drag_.empty() ? 1.0F : 0.3F), widgets_.px(series.widthPx));
  }
  if (drag_.empty()) return;
  const std::vector<glm::dvec2> points = dragPoints();
  canvas_.polyline(points, palette::kWarning, widgets_.px(3));
  canvas_.disc(points.back(), widgets_.px(4.5), palette::kWarning);
  paintName(widgets_.language()({"plot.drag", {Numeral(valueText(fixed(drag_.back().y, 1), plot_.unit))}}),
            points.back() + glm::dvec2(widgets_.px(8), 0), 0, palette::kWarning);
}

void TimelinePlot::paint() const {
  paintCurves();
  for (const Phase& phase : take_.info().phases)
    paintName(widgets_.language()(phase.name), {axis_.pixelOf(phase.timeS.low) + widgets_.px(2), area_.min.y},
              0, palette::kText);
  double along = 0.9;
  for (const Plot::Series& series : plot_.series) {
    const std::vector<glm::dvec2> points =
        series.label.id.empty() ? std::vector<glm::dvec2>() : pointsOf(series);
    if (points.empty()) continue;
    paintName(widgets_.language()(series.label),
              points[static_cast<std::size_t>(along * static_cast<double>(points.size()))], 0.5,
              series.colour);
    along -= 0.17;
  }
}

void TimelinePlot::paintValuesAt(double timeS) const {
  const Timing& timing = take_.timing();
  const std::size_t frame = timing.frameAt(timing.snapped(timeS));
  const int decimals =
      std::clamp(3 - static_cast<int>(std::ceil(std::log10(scale_.high - scale_.low))), 1, 5);
  // The values stand in a row beside the frame, on the side that has more room.
  const double frameX = axis_.pixelOf(timing.timeOf(frame));
  const bool leftwards = frameX > area_.centre().x;
  const double gapPx = widgets_.px(leftwards ? -8 : 8);
  double x = frameX;
  for (const Plot::Series& series : plot_.series) {
    if (frame >= series.values.size()) continue;
    const double value = series.values[frame];
    const std::string text = valueText(
        widgets_.language().numerals(std::abs(value) < 1e6 ? fixed(value, decimals) : formatCompact(value)),
        plot_.unit);
    canvas_.disc({frameX, yOf(value)}, widgets_.px(4.5), series.colour);
    const Rect chip = paintName(text, {x + gapPx, yOf(value)}, leftwards ? 1 : 0, series.colour);
    widgets_.record("plot.value#" + text, chip);
    x = leftwards ? chip.min.x : chip.max().x;
  }
}

Rect TimelinePlot::paintName(const std::string& text, const glm::dvec2& position, double anchorX,
                             const Colour& colour) const {
  const ImFont* font = widgets_.fonts().small;
  const glm::dvec2 half = textSize(font, text) / 2.0 + glm::dvec2(widgets_.px(4), 0);
  const glm::dvec2 centre = glm::min(
      glm::max(position + glm::dvec2((1 - 2 * anchorX) * half.x, 0), area_.min + half), area_.max() - half);
  canvas_.box({centre - half, 2.0 * half}, palette::kPanel, half.y);
  canvas_.text(centre, {0.5, 0.5}, font, colour, text);
  return {centre - half, 2.0 * half};
}

}  // namespace ballrig
