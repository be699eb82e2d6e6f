#pragma once

#include "ui/panel.h"
#include "ui/time_axis.h"

namespace ballrig {

/// The take's plot and its phases, in a part of the timeline.
class TimelinePlot {
 public:
  TimelinePlot(const Panel& panel, const TimeAxis& axis, const Rect& area);

  /// Its name and its scale, in the gutter that begins at `gutterX`.
  void paintScale(double gutterX) const;
  void paint() const;

 private:
  const Take& take_;
  const Widgets& widgets_;
  Canvas canvas_;
  TimeAxis axis_;
  Rect area_;
  Plot plot_;
  double top_;
};

}  // namespace ballrig
