#include "ui/timeline/dope_sheet.h"

#include <algorithm>

#include "base/strings.h"
#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

constexpr double kRulerPx = 24;
constexpr double kRowPx = 18;
constexpr double kRangePx = 12;
constexpr double kInsetPx = 14;

}  // namespace

DopeSheet::DopeSheet(const Panel& panel, const Rect& area, const Range& shownS, bool withKeys, bool compact)
    : editor_(panel.editor),
      widgets_(panel.widgets),
      canvas_(ImGui::GetWindowDrawList()),
      area_(area),
      withKeys_(withKeys),
      compact_(compact),
      axis_{editor_.playback.timing(), shownS, area.min.x + px(kInsetPx),
            std::max(area.size.x - px(2 * kInsetPx), 1.0)} {}

Rect DopeSheet::rows() const {
  if (compact_) {
    const double heightPx = withKeys_ ? px(kRowPx) : 0;
    return {{area_.min.x, area_.max().y - heightPx}, {area_.size.x, heightPx}};
  }
  const auto count = static_cast<double>(withKeys_ ? editor_.document().trackParameters().size() : 0);
  return {{area_.min.x, area_.min.y + std::round(widgets_.targetPx(kRulerPx))},
          {area_.size.x, count * px(kRowPx) + px(2)}};
}

Rect DopeSheet::graph() const {
  if (compact_)
    return {area_.min + glm::dvec2(0, px(17)), {area_.size.x, area_.size.y - rows().size.y - px(18)}};
  const double top = rows().max().y + px(4);
  return {{area_.min.x, top}, {area_.size.x, std::max(rangeBar().min.y - px(3) - top, 1.0)}};
}

Rect DopeSheet::rangeBar() const {
  const double heightPx = withKeys_ && !compact_ ? px(kRangePx) : 0;
  return {{area_.min.x, area_.max().y - heightPx}, {area_.size.x, heightPx}};
}

std::vector<KeyLane> DopeSheet::rowLanes() const {
  std::vector<KeyLane> lanes;
  if (!withKeys_) return lanes;
  for (const Parameter* track : editor_.document().trackParameters()) {
    const double row = static_cast<double>(lanes.size()) + 0.5;
    lanes.push_back({track->key, compact_ ? rows().centre().y : rows().min.y + px(2) + px(kRowPx) * row});
  }
  return lanes;
}

void DopeSheet::gutter(double y, const std::string& text, const Colour& colour) const {
  canvas_.text({area_.min.x - px(kGutterPx), y}, {0, 0.5}, widgets_.fonts().small, colour, text);
}

void DopeSheet::paintNames() const {
  for (const KeyLane& lane : rowLanes())
    gutter(lane.zeroY, widgets_.language()(editor_.document().schema()[lane.parameter].textId()),
           palette::kQuietText);
  if (withKeys_) gutter(rangeBar().centre().y, widgets_.language()("timeline.range"), palette::kQuietText);
}

void DopeSheet::paintRuler() const {
  // While a drag would set keys the ruler is red, as in 3ds Max.
  const bool keying = editor_.tools.autoKey || editor_.tools.recording;
  canvas_.box({area_.min, {area_.size.x, rows().min.y - area_.min.y}},
              keying ? mixed(palette::kRecording, palette::kPanel, 0.35F) : palette::kControl, px(4));
  for (const KeyLane& lane : rowLanes())
    canvas_.box({{area_.min.x, std::floor(lane.zeroY)}, {area_.size.x, 1}}, palette::kBorder);

  const Timing& timing = axis_.timing;
  const std::size_t first = timing.frameAt(axis_.shownS.low);
  const std::size_t last = timing.frameAt(axis_.shownS.high);
  const std::size_t major = axis_.frameStep(px(last < 10000 ? (compact_ ? 64 : 84) : 100));
  const std::size_t minor = axis_.frameStep(px(20));
  const Rect tab = playheadTab();
  const double foot = rows().min.y;
  const auto xOf = [&](std::size_t frame) { return std::floor(axis_.pixelOf(timing.timeOf(frame))); };
  for (std::size_t frame = first / minor * minor; frame <= last && major % minor == 0; frame += minor) {
    canvas_.box({{xOf(frame), foot - px(4)}, {1, px(4)}}, faded(palette::kQuietText, 0.5F));
  }
  for (std::size_t frame = first / major * major; frame <= last; frame += major) {
    canvas_.box({{xOf(frame), foot - px(7)}, {1, px(7)}}, palette::kQuietText);
    if (!compact_)
      canvas_.box({{xOf(frame), foot}, {1, graph().max().y - foot}}, faded(palette::kBorder, 0.6F));
    const std::string number = std::to_string(frame);
    const double halfPx = textSize(widgets_.fonts().small, number).x / 2;
    const bool cut = xOf(frame) - halfPx < area_.min.x || xOf(frame) + halfPx > area_.max().x;
    if (cut || std::abs(xOf(frame) - tab.centre().x) < tab.size.x / 2 + halfPx) continue;
    canvas_.text({xOf(frame), area_.min.y + px(2)}, {0.5, 0}, widgets_.fonts().small,
                 keying ? palette::kText : palette::kQuietText, number);
  }
}

void DopeSheet::paintRange() const {
  const Range rangeS = editor_.playback.rangeS();
  const Rect bar = rangeBar();
  const double left = axis_.pixelOf(rangeS.low);
  const double right = axis_.pixelOf(rangeS.high);
  const bool limited = editor_.view.playRangeS.has_value();
  if (limited) {
    const Colour veil = faded(palette::kInset, 0.55F);
    canvas_.box({area_.min, {std::max(left - area_.min.x, 0.0), area_.size.y}}, veil);
    canvas_.box({{right, area_.min.y}, {std::max(area_.max().x - right, 0.0), area_.size.y}}, veil);
  }
  if (!withKeys_ || compact_) return;
  canvas_.box({{left, bar.centre().y - px(2)}, {right - left, px(4)}},
              limited ? palette::kSelected : palette::kControl);
  for (const double x : {left, right})
    canvas_.box({{x - px(5), bar.min.y + 1}, {px(10), bar.size.y - 2}},
                limited ? palette::kAccent : palette::kQuietText, px(3));
}

std::string DopeSheet::frameText() const {
  return std::to_string(axis_.timing.frameAt(editor_.timeS()));
}

Rect DopeSheet::playheadTab() const {
  const double halfPx = std::max(px(13), textSize(widgets_.fonts().strong, frameText()).x / 2 + px(6));
  const double x = std::round(axis_.pixelOf(editor_.timeS()));
  const bool inView = x >= area_.min.x && x <= area_.max().x;
  const double left =
      inView ? std::min(std::max(x - halfPx, area_.min.x), area_.max().x - 2 * halfPx) : x - halfPx;
  return {{left, area_.min.y}, {2 * halfPx, px(kRulerPx - 2)}};
}

void DopeSheet::paintPlayhead() const {
  const Rect tab = playheadTab();
  const double x = std::round(axis_.pixelOf(editor_.timeS()));
  canvas_.box({{x - px(1), area_.min.y}, {2 * px(1), graph().max().y - area_.min.y}}, palette::kAccent);
  canvas_.box(tab, palette::kAccent, px(5));
  canvas_.text(tab.centre(), {0.5, 0.5}, widgets_.fonts().strong, palette::kInset, frameText());
}

}  // namespace ballrig
