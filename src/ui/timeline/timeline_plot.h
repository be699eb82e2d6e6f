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
  /// The curves, the phases and their names.
  void paint() const;
  void paintCurves() const;
  /// Marks each curve at the frame nearest to a time, and writes its value.
  void paintValuesAt(double timeS) const;

 private:
  void drawChooser(const Panel& panel, double gutterX) const;
  [[nodiscard]] double yOf(double value) const;
  [[nodiscard]] std::vector<glm::dvec2> pointsOf(const Plot::Series& series) const;
  /// The drag starts at the playhead if there is room after it, and is squeezed to fit.
  [[nodiscard]] std::vector<glm::dvec2> dragPoints() const;
  /// Paints a label on a background, kept inside the plot, and returns its rectangle.
  // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the painting.
  Rect paintName(const std::string& text, const glm::dvec2& position, double anchorX,
                 const Colour& colour) const;

  const Take& take_;
  Widgets& widgets_;
  Canvas canvas_;
  TimeAxis axis_;
  Rect area_;
  std::vector<Plot> plots_;
  const Plot& plot_;
  std::span<const glm::dvec2> drag_;  ///< See WithDragPlot.
  double dragStartS_;
  std::vector<std::vector<glm::dvec2>> curves_;  ///< For each series: x in pixels, and y in its own unit.
  Range scale_;
};

}  // namespace ballrig
