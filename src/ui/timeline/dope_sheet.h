#pragma once

#include <vector>

#include "ui/timeline/key_lanes.h"

namespace ballrig {

/// Lays out the timeline below the transport, and paints its stateless parts. From top to bottom: the ruler,
/// a row for each track, the graph, and the play range bar.
class DopeSheet {
 public:
  static constexpr double kGutterPx = 68;

  /// Without `withKeys`, there are no track rows and no range bar. If `compact`, the graph lies in the ruler,
  /// all the keys are in one row under it, and there is no range bar.
  DopeSheet(const Panel& panel, const Rect& area, const Range& shownS, bool withKeys, bool compact = false);

  [[nodiscard]] const TimeAxis& axis() const { return axis_; }
  [[nodiscard]] const Rect& area() const { return area_; }
  [[nodiscard]] bool compact() const { return compact_; }
  [[nodiscard]] Rect rows() const;
  [[nodiscard]] Rect graph() const;
  [[nodiscard]] Rect rangeBar() const;
  [[nodiscard]] std::vector<KeyLane> rowLanes() const;

  /// The names of the rows, in the gutter.
  void paintNames() const;
  void paintRuler() const;
  void paintRange() const;
  void paintPlayhead() const;

 private:
  [[nodiscard]] double px(double length) const { return std::round(widgets_.px(length)); }
  [[nodiscard]] std::string frameText() const;
  [[nodiscard]] Rect playheadTab() const;
  void gutter(double y, const std::string& text, const Colour& colour) const;

  const Editor& editor_;
  const Widgets& widgets_;
  Canvas canvas_;
  Rect area_;
  bool withKeys_;
  bool compact_;
  TimeAxis axis_;
};

}  // namespace ballrig
