#pragma once

#include <string>
#include <vector>

#include "editor/jobs/row_samples.h"
#include "ui/timeline/key_lanes.h"

namespace ballrig {

/// One track's curves with their keys, or one of the lesson's baked curves, which can only be read.
class CurveEditor {
 public:
  /// The row of buttons that choose the curves and the kind of slopes.
  void drawControls(const Panel& panel);

  /// Fits the values to `area`, unless something is being dragged. Returns where the keys are; nowhere for
  /// baked curves.
  std::vector<KeyLane> layOut(const Panel& panel, const TimeAxis& axis, const Rect& area);
  void paint(const Panel& panel, const Rect& area) const;
  /// Whether a baked curve is still coarse, and so wants another frame.
  [[nodiscard]] bool refining() const { return !samples_.complete(); }
  /// The scale of values, to the left of `area`.
  void paintScale(const Panel& panel, const Rect& area) const;

 private:
  struct Curve {
    std::string label;
    Colour colour;
    std::vector<glm::dvec2> points{};  ///< Pixel and value.
  };

  void sample(const Editor& editor, const TimeAxis& axis);
  [[nodiscard]] double yOf(double value, const Rect& area) const;
  [[nodiscard]] std::vector<double> gridValues(const Rect& area, double gapPx) const;

  std::string shown_;  ///< A parameter's key, or a baked curve's id.
  std::string unit_;
  RowSamples samples_;
  std::vector<Curve> curves_;
  Range values_{0, 1};
};

}  // namespace ballrig
