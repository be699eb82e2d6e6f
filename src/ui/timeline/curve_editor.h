#pragma once

#include <string>
#include <vector>

#include "editor/jobs/row_samples.h"
#include "ui/timeline/key_lanes.h"

namespace ballrig {

/// Shows one track's curves with their keys, or one of the lesson's read-only baked curves.
class CurveEditor {
 public:
  /// The row of buttons that choose the curves and the kind of slopes.
  void drawControls(const Panel& panel);

  /// Fits the vertical scale to `area`, except during a drag. Returns a key lane for each curve of a track,
  /// and no lanes for baked curves.
  std::vector<KeyLane> layOut(const Panel& panel, const TimeAxis& axis, const Rect& area);
  void paint(const Panel& panel, const Rect& area) const;
  /// Whether a baked curve is still coarsely sampled, and needs another frame.
  [[nodiscard]] bool refining() const { return !samples_.complete(); }
  /// Paints the value grid, with its labels to the left of `area`.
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
