#pragma once

#include <optional>

#include "ui/shell/panel.h"
#include "ui/timeline/curve_editor.h"
#include "ui/timeline/dope_sheet.h"

namespace ballrig {

enum class TimelineMode {
  Asking,   ///< Like Playing, but hides the plot, which would give away the answer.
  Playing,  ///< For an audience: no keys or keying controls.
  Keys,
  Curves,
};

/// The transport, the ruler, the dope sheet, and under it the difference plot or the curve editor.
/// Chooses the gesture for each press: a press on the ruler or the plot always scrubs.
class Timeline {
 public:
  void draw(const Panel& panel, const Rect& rect, TimelineMode mode);
  /// Zooms and pans, if the fingers began on the sheet. Call before draw().
  void pinch(Editor& editor, const Pinched& fingers);

  /// Only the ruler with the plot in it and a row of keys, at ImGui's cursor.
  void drawCompact(const Panel& panel, const glm::dvec2& sizePx, TimelineMode mode);
  [[nodiscard]] bool refiningCurves() const { return curves_.refining(); }
  /// Call when a scene has just been opened.
  void reset() {
    zoomS_.reset();
    curves_ = {};
  }

 private:
  enum class Gesture { None, Scrub, Keys, RangeStart, RangeEnd, Pan };

  [[nodiscard]] Range shownS(const Editor& editor) const;
  void show(const Range& rangeS, const Timing& timing);
  Gesture begin(const Panel& panel, const DopeSheet& sheet, std::span<const KeyLane> lanes);
  void interact(const Panel& panel, const DopeSheet& sheet, std::span<const KeyLane> lanes);
  void keepPlayheadInView(const Editor& editor, const TimeAxis& axis);

  KeyLanes keys_;
  CurveEditor curves_;
  Gesture gesture_ = Gesture::None;
  std::optional<Range> zoomS_;  ///< The visible range. Empty shows the whole scene, whatever its length.
  double seenTimeS_ = 0;
  std::optional<TimeAxis> axis_;  ///< As last drawn, like `area_`.
  Rect area_;
  // What a pinch puts back, since its first finger has already begun a gesture.
  double timeBeforeS_ = 0;
  std::optional<glm::dvec2> playRangeBeforeS_;
};

/// The row of playback and keying controls above the timeline.
void drawTransport(const Panel& panel, bool withKeying);

}  // namespace ballrig
