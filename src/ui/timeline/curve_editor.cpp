#include "ui/timeline/curve_editor.h"

#include <algorithm>
#include <array>

#include "editor/keys/keying.h"
#include "math/round_numbers.h"
#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

constexpr double kSamplePx = 2;

/// The time per frame for sampling a baked curve. It grows with the frame time, because at a low frame rate a
/// few milliseconds per frame would take minutes to finish.
std::chrono::milliseconds samplingBudget() {
  return std::chrono::milliseconds(std::clamp(std::lround(500 * ImGui::GetIO().DeltaTime), 6L, 100L));
}

/// An axis letter gets its axis colour. Longer labels name the left pane's method first, then the right's.
Colour colourOf(const std::string& label, std::size_t index) {
  if (label.size() != 1) return index == 0 ? palette::kWarning : palette::kAccent;
  return label[0] >= 'x' ? palette::axis(label[0] - 'x') : palette::kText;
}

const BakedCurves* bakedNamed(const Lesson& lesson, const std::string& id) {
  const auto found = std::ranges::find(lesson.curves, id, &BakedCurves::id);
  return found == lesson.curves.end() ? nullptr : &*found;
}

void drawSlopeModes(const Panel& panel) {
  constexpr double kButtonPx = 54;
  Editor& editor = panel.editor;
  float widthPx = 0;
  for (const char* name : {"slopes.automatic", "slopes.joined", "slopes.broken"})
    widthPx += panel.widgets.buttonWidthPx(name, kButtonPx) + panel.widgets.px(2);
  const float leftX = ImGui::GetContentRegionMax().x - widthPx;
  if (editor.document().trackParameters().empty() ||
      leftX < ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x)
    return;
  ImGui::SameLine(leftX);
  ImGui::BeginDisabled(editor.tools.selection.empty());
  for (const auto& mode :
       {std::pair(SlopeMode::Automatic, "slopes.automatic"), std::pair(SlopeMode::Joined, "slopes.joined"),
        std::pair(SlopeMode::Broken, "slopes.broken")}) {
    const bool on =
        !editor.tools.selection.empty() && slopeModeOf(editor, *editor.tools.selection.begin()) == mode.first;
    if (mode.first != SlopeMode::Automatic) ImGui::SameLine(0, panel.widgets.px(2));
    if (panel.widgets.button(mode.second, {.sizePx = {kButtonPx, 0}, .on = on}))
      panel.notice.attempt([&] { setSlopeMode(editor, mode.first); });
  }
  ImGui::EndDisabled();
}

}  // namespace

void CurveEditor::drawControls(const Panel& panel) {
  Widgets& widgets = panel.widgets;
  ImGui::PushFont(widgets.fonts().small);
  for (const Parameter* track : panel.editor.document().trackParameters()) {
    if (widgets.button("curves.track#" + track->key, widgets.language()(track->textId()),
                       {.sizePx = {1, 0}, .on = shown_ == track->key}))
      shown_ = track->key;
    ImGui::SameLine(0, widgets.px(2));
  }
  ImGui::Dummy({widgets.px(4), 0});
  for (const BakedCurves& baked : panel.editor.lesson().curves) {
    ImGui::SameLine(0, widgets.px(2));
    if (widgets.button("curves." + baked.id, {.sizePx = {1, 0}, .on = shown_ == baked.id, .flat = true}))
      shown_ = baked.id;
  }
  drawSlopeModes(panel);
  ImGui::PopFont();
}

void CurveEditor::sample(const Editor& editor, const TimeAxis& axis) {
  std::vector<double> timesS;
  const auto steps = static_cast<int>(axis.widthPx / kSamplePx) + 1;
  for (int i = 0; i <= steps; ++i)
    timesS.push_back(glm::mix(axis.shownS.low, axis.shownS.high, static_cast<double>(i) / steps));
  curves_.clear();

  if (const BakedCurves* baked = bakedNamed(editor.lesson(), shown_)) {
    unit_ = baked->unit;
    samples_.refine(editor.bake.take(), timesS, samplingBudget());
    const auto& names = editor.take().info().columns;
    for (const auto& column : baked->columns) {
      Curve& curve = curves_.emplace_back(Curve{column.label, colourOf(column.label, curves_.size())});
      const auto index = static_cast<std::size_t>(std::ranges::find(names, column.name) - names.begin());
      for (std::size_t i = 0; i < timesS.size(); ++i) {
        if (!samples_.rows()[i].empty())
          curve.points.emplace_back(axis.pixelOf(timesS[i]), samples_.rows()[i].at(index));
      }
    }
    return;
  }
  samples_ = {};
  const Parameter& parameter = editor.document().schema()[shown_];
  const Track& track = editor.edits.shownTrack(shown_);
  unit_ = parameter.unit;
  for (int component = 0; component < parameter.components; ++component) {
    const std::string label = parameter.components == 1 ? "" : axisLetter(component, 'x');
    Curve& curve =
        curves_.emplace_back(Curve{label, label.empty() ? palette::kAccent : palette::axis(component)});
    for (const double timeS : timesS)
      curve.points.emplace_back(axis.pixelOf(timeS), track.valueAt(timeS)[component]);
  }
}

std::vector<KeyLane> CurveEditor::layOut(const Panel& panel, const TimeAxis& axis, const Rect& area) {
  const Editor& editor = panel.editor;
  const auto tracks = editor.document().trackParameters();
  if (bakedNamed(editor.lesson(), shown_) == nullptr &&
      std::ranges::count(tracks, shown_, &Parameter::key) == 0) {
    shown_ = tracks.empty() ? editor.lesson().curves.at(0).id : tracks.front()->key;
  }
  sample(editor, axis);
  // Freeze the scale during a drag, or the dragged key would run away from the pointer.
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    Range values = kEmptyRange;
    for (const Curve& curve : curves_) {
      for (const glm::dvec2& point : curve.points) values.include(point.y);
    }
    const double spread = values.high - values.low;
    const double flatMargin = std::abs(values.high) > 1e-4 ? std::abs(values.high) / 2 : 1;
    const double margin = spread > 1e-6 * (1 + std::abs(values.high)) ? 0.15 * spread : flatMargin;
    if (spread >= 0) values_ = {values.low - margin, values.high + margin};
  }

  std::vector<KeyLane> lanes;
  if (bakedNamed(editor.lesson(), shown_) != nullptr) return lanes;
  for (const Curve& curve : curves_) {
    lanes.push_back({shown_, yOf(0, area), area.size.y / (values_.high - values_.low),
                     static_cast<int>(lanes.size()), curve.colour});
  }
  return lanes;
}

double CurveEditor::yOf(double value, const Rect& area) const {
  return area.max().y - area.size.y * (value - values_.low) / (values_.high - values_.low);
}

std::vector<double> CurveEditor::gridValues(const Rect& area, double gapPx) const {
  const double step = roundAbove((values_.high - values_.low) * gapPx / std::max(area.size.y, 1.0));
  std::vector<double> values;
  for (int i = 0; (std::ceil(values_.low / step) + i) * step <= values_.high; ++i)
    values.push_back((std::ceil(values_.low / step) + i) * step);
  return values;
}

void CurveEditor::paintScale(const Panel& panel, const Rect& area) const {
  const Canvas canvas(ImGui::GetWindowDrawList());
  for (const double value : gridValues(area, panel.widgets.px(24))) {
    const double y = std::round(yOf(value, area));
    canvas.box({{area.min.x, y}, {area.size.x, 1}}, faded(palette::kBorder, value == 0 ? 1 : 0.6F));
    canvas.text({area.min.x - panel.widgets.px(2), y}, {1, 0.5}, panel.widgets.fonts().small,
                palette::kQuietText,
                withUnit(panel.widgets.language().numerals(formatCompact(value)), unit_));
  }
}

void CurveEditor::paint(const Panel& panel, const Rect& area) const {
  // Dash patterns as (samples drawn, samples skipped), so that the curves differ by more than colour.
  constexpr std::array<std::pair<std::size_t, std::size_t>, 4> kDashes{
      {{100'000, 0}, {6, 3}, {2, 2}, {12, 2}}};
  const Canvas canvas(ImGui::GetWindowDrawList());
  for (std::size_t i = 0; i < curves_.size(); ++i) {
    std::vector<glm::dvec2> points = curves_[i].points;
    if (points.empty()) continue;
    for (glm::dvec2& point : points)
      point.y = std::clamp(yOf(point.y, area), area.min.y - 1e4, area.max().y + 1e4);
    // Draw solid while refining: with few samples, dashes would leave long gaps.
    const auto dash = kDashes.at(refining() ? 0 : i % kDashes.size());
    for (std::size_t start = 0; start + 1 < points.size(); start += dash.first + dash.second) {
      canvas.polyline(std::span(points).subspan(start, std::min(dash.first + 1, points.size() - start)),
                      faded(curves_[i].colour, refining() ? 0.4F : 1.0F), panel.widgets.px(2));
    }
    // Stagger the labels along the curves, because curves often meet at their ends.
    const auto index = static_cast<double>(i);
    const bool word = curves_[i].label.size() > 1;
    const double along = word ? 0.45 + 0.3 * std::fmod(index, 2) : 0.93 - 0.035 * index;
    canvas.text(points[static_cast<std::size_t>(along * static_cast<double>(points.size() - 1))] -
                    glm::dvec2(0, panel.widgets.px(2)),
                {word ? 0.0 : 0.5, 1}, panel.widgets.fonts().strong, curves_[i].colour, curves_[i].label);
  }
}

}  // namespace ballrig
