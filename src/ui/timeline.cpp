#include "ui/timeline.h"

#include "base/strings.h"
#include "overlay/stage_overlay.h"
#include "ui/transport.h"

namespace ballrig {

namespace {

constexpr double kGutterPx = 68;
constexpr double kRulerPx = 24;
constexpr double kLanePx = 17;
constexpr double kInsetPx = 14;
constexpr double kKeyReachPx = 6;

/// The parts of the timeline, top to bottom, and how to paint each.
class Sheet {
 public:
  Sheet(const Panel& panel, const Rect& area)
      : editor_(panel.editor),
        widgets_(panel.widgets),
        canvas_(ImGui::GetWindowDrawList()),
        tracks_(panel.editor.document().trackParameters()),
        area_(area),
        axis_{editor_.playback().timing(), area.min.x + px(kInsetPx),
              std::max(area.size.x - px(2 * kInsetPx), 1.0)} {}

  [[nodiscard]] const TimeAxis& axis() const { return axis_; }

  [[nodiscard]] std::optional<KeyRef> keyAt(const glm::dvec2& pixel) const {
    for (std::size_t i = 0; i < tracks_.size(); ++i) {
      if (!lane(i).contains(pixel)) continue;
      const Track& track = editor_.document().track(tracks_[i]->key);
      const std::size_t after = track.countUpTo(axis_.timeAt(pixel.x));
      std::optional<KeyRef> nearest;
      double reachPx = px(kKeyReachPx);
      for (std::size_t k = after == 0 ? 0 : after - 1; k <= after && k < track.keys().size(); ++k) {
        const double gapPx = std::abs(axis_.pixelOf(track.keys()[k].timeS) - pixel.x);
        if (gapPx > reachPx) continue;
        reachPx = gapPx;
        nearest = KeyRef{tracks_[i]->key, track.keys()[k].timeS};
      }
      return nearest;
    }
    return std::nullopt;
  }

  void paint() const {
    // With Auto Key on the ruler is red, as in 3ds Max.
    canvas_.box({area_.min, {area_.size.x, px(kRulerPx)}},
                editor_.autoKey ? glm::mix(palette::kRecording, palette::kPanel, 0.35F) : palette::kControl,
                px(4));
    paintRuler();
    for (std::size_t i = 0; i < tracks_.size(); ++i) paintLane(i);
    paintPlot();
    paintPlayhead();
  }

 private:
  [[nodiscard]] double px(double length) const { return std::round(widgets_.px(length)); }

  [[nodiscard]] Rect lane(std::size_t index) const {
    return {{area_.min.x, area_.min.y + px(kRulerPx + 2) + px(kLanePx) * static_cast<double>(index)},
            {area_.size.x, px(kLanePx)}};
  }

  void gutter(double y, const std::string& text, const Colour& colour) const {
    canvas_.text({area_.min.x - px(kGutterPx), y}, {0, 0.5}, widgets_.fonts().small, colour, text);
  }

  void paintRuler() const {
    const Timing& timing = axis_.timing;
    const std::size_t major = axis_.frameStep(px(timing.lastFrame() < 10000 ? 48 : 72));
    const std::size_t minor = axis_.frameStep(px(5));
    const Rect tab = playheadTab();
    const double foot = area_.min.y + px(kRulerPx);
    const auto xOf = [&](std::size_t frame) { return std::floor(axis_.pixelOf(timing.timeOf(frame))); };
    gutter(foot - px(kRulerPx / 2), widgets_.language()("transport.frame"), palette::kQuietText);
    for (std::size_t frame = 0; frame <= timing.lastFrame(); frame += minor) {
      canvas_.box({{xOf(frame), foot - px(4)}, {1, px(4)}}, faded(palette::kQuietText, 0.5F));
    }
    for (std::size_t frame = 0; frame <= timing.lastFrame(); frame += major) {
      canvas_.box({{xOf(frame), foot - px(7)}, {1, px(7)}}, palette::kQuietText);
      canvas_.box({{xOf(frame), foot}, {1, area_.max().y - foot}}, faded(palette::kBorder, 0.6F));
      const double halfPx = textSize(widgets_.fonts().small, std::to_string(frame)).x / 2;
      if (std::abs(xOf(frame) - tab.centre().x) < tab.size.x / 2 + halfPx) continue;
      canvas_.text({xOf(frame), area_.min.y + px(2)}, {0.5, 0}, widgets_.fonts().small, palette::kQuietText,
                   std::to_string(frame));
    }
  }

  void paintLane(std::size_t index) const {
    const std::string& parameter = tracks_[index]->key;
    const Track& track = editor_.document().track(parameter);
    const double y = lane(index).centre().y;
    gutter(y, widgets_.language()("parameter." + parameter), palette::kQuietText);
    canvas_.box({{axis_.leftPx, std::floor(y)}, {axis_.widthPx, 1}}, palette::kBorder);
    // Marks that would hide each other are passed over, so a million keys cost no more than the lane is wide.
    for (std::size_t k = track.countUpTo(-kSameTimeS); k < track.keys().size();) {
      const double timeS = track.keys()[k].timeS;
      if (timeS > axis_.lengthS() + kSameTimeS) break;
      canvas_.diamond({axis_.pixelOf(timeS), y}, px(6), palette::kPath);
      k = std::max(k + 1, track.countUpTo(axis_.timeAt(axis_.pixelOf(timeS) + px(3))));
    }
    for (const KeyRef& key : editor_.selection) {
      if (key.parameter != parameter) continue;
      canvas_.diamond({axis_.pixelOf(key.timeS), y}, px(8), palette::kText);
      canvas_.diamond({axis_.pixelOf(key.timeS), y}, px(5), palette::kChosen);
    }
  }

  void paintPlot() const {
    const double top = lane(tracks_.size()).min.y + px(6);
    const double base = area_.max().y - px(3);
    const Readout readout = editor_.moment().difference();
    const auto values = editor_.take().differences();
    std::vector<glm::dvec2> points = axis_.plot(values);
    // Rounding noise is not blown up to fill the plot.
    double peak = 1;
    for (const glm::dvec2& point : points) peak = std::max(peak, std::ceil(point.y - 1e-3));
    for (const double round : {2.0, 5.0, 10.0, 20.0, 45.0, 90.0, 180.0}) {
      if (peak == 1 || peak > round) continue;
      peak = round;
      break;
    }
    const auto yOf = [&](double value) { return base - (base - top) * value / peak; };
    for (glm::dvec2& point : points) point.y = yOf(point.y);

    canvas_.box({{axis_.leftPx, base}, {axis_.widthPx, 1}}, palette::kBorder);
    canvas_.fillUnder(points, base, faded(palette::kWarning, 0.13F));
    canvas_.polyline(points, palette::kWarning, widgets_.px(2));
    gutter((top + base) / 2, widgets_.language()("readout." + readout.id + ".short"), palette::kWarning);
    for (const double value : {0.0, peak}) {
      canvas_.text({axis_.leftPx - px(7), yOf(value)}, {1, value == 0 ? 0.8 : 0.2}, widgets_.fonts().small,
                   palette::kQuietText, withUnit(fixed(value, 0), readout.unit));
    }
  }

  [[nodiscard]] std::string frameText() const {
    return std::to_string(axis_.timing.frameAt(editor_.timeS()));
  }

  [[nodiscard]] Rect playheadTab() const {
    const double halfPx = std::max(px(13), textSize(widgets_.fonts().strong, frameText()).x / 2 + px(6));
    return {{std::round(axis_.pixelOf(editor_.timeS())) - halfPx, area_.min.y},
            {2 * halfPx, px(kRulerPx - 2)}};
  }

  void paintPlayhead() const {
    const Rect tab = playheadTab();
    canvas_.box({{tab.centre().x - px(1), area_.min.y}, {2 * px(1), area_.size.y}}, palette::kAccent);
    canvas_.box(tab, palette::kAccent, px(5));
    canvas_.text(tab.centre(), {0.5, 0.5}, widgets_.fonts().strong, palette::kWell, frameText());
  }

  const Editor& editor_;
  const Widgets& widgets_;
  Canvas canvas_;
  std::vector<const Parameter*> tracks_;
  Rect area_;
  TimeAxis axis_;
};

}  // namespace

void Timeline::scrub(const Panel& panel, const TimeAxis& axis, const std::optional<KeyRef>& keyUnderPointer) {
  Editor& editor = panel.editor;
  const ImGuiIO& io = ImGui::GetIO();
  editor.playback().hold(ImGui::IsItemActive());
  if (!ImGui::IsItemActive()) return;

  if (ImGui::IsItemActivated()) {
    onKey_ = keyUnderPointer.has_value();
    if (!io.KeyShift) editor.selection.clear();
    if (keyUnderPointer) {
      if (editor.selection.erase(*keyUnderPointer) == 0) editor.selection.insert(*keyUnderPointer);
      editor.seek(keyUnderPointer->timeS);
    }
  }
  if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, panel.widgets.px(kKeyReachPx))) onKey_ = false;
  if (onKey_) return;
  const double timeS = axis.timeAt(io.MousePos.x);
  editor.seek(io.KeyShift ? timeS : axis.timing.snapped(timeS));
}

void Timeline::draw(const Panel& panel, const Rect& rect) {
  Widgets& widgets = panel.widgets;
  widgets.beginPanel("timeline", rect, {12, 8});
  drawTransport(panel);

  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::round(widgets.px(kGutterPx)));
  ImGui::InvisibleButton("sheet", toImGui(glm::max(fromImGui(ImGui::GetContentRegionAvail()), 1.0)));
  widgets.tag("timeline");
  const Sheet sheet(panel, Widgets::itemRect());
  scrub(panel, sheet.axis(), sheet.keyAt(fromImGui(ImGui::GetMousePos())));
  sheet.paint();
  ImGui::End();
}

}  // namespace ballrig
