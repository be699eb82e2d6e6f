#pragma once

#include <optional>

#include "ui/timeline/curve_editor.h"
#include "ui/timeline/dope_sheet.h"

namespace ballrig {

enum class TimelineMode {
  Asking,   ///< As for Playing, but with no plot to give the answer away.
  Playing,  ///< For an audience: nothing of keys.
  Keys,
  Curves,
};

/// The transport, the ruler, the dope sheet, and under it the plotted difference or the curve editor.
/// It decides what a press is for: the ruler and the plot always scrub.
class Timeline {
 public:
  void draw(const Panel& panel, const Rect& rect, TimelineMode mode);

  [[nodiscard]] bool refiningCurves() const { return curves_.refining(); }
  /// For a scene that has just been opened.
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
  std::optional<Range> zoomS_;  ///< None for the whole scene, however long that becomes.
  double seenTimeS_ = 0;
};

}  // namespace ballrig
