#pragma once

#include "ui/shell/panel.h"
#include "ui/timeline/time_axis.h"

namespace ballrig {

/// The take's plot and its phases, in a part of the timeline.
class TimelinePlot {
 public:
  TimelinePlot(const Panel& panel, const TimeAxis& axis, const Rect& area);

  /// Draws the plot's name and scale in the gutter that starts at `gutterX`.
  void drawScale(const Panel& panel, double gutterX) const;
  void paint() const;

 private:
  void drawChooser(const Panel& panel, double gutterX) const;
  /// Paints a label on a background, clamped vertically to the plot.
  void paintName(const Message& name, const glm::dvec2& place, double anchorX, const Colour& colour) const;

  const Take& take_;
  const Widgets& widgets_;
  Canvas canvas_;
  TimeAxis axis_;
  Rect area_;
  std::vector<Plot> plots_;
  const Plot& plot_;
  Range scale_;
};

}  // namespace ballrig
