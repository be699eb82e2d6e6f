#pragma once

#include <span>
#include <vector>

#include "document/parameter.h"
#include "math/timing.h"

namespace ballrig {

/// Maps a time range of the scene to a horizontal range of pixels.
struct TimeAxis {
  Timing timing;
  Range shownS;
  double leftPx;
  double widthPx;

  /// The scene's whole time range. Never empty, so that a one-frame scene still gets a ruler.
  static Range wholeOf(const Timing& timing) {
    return {0, timing.endS() > 0 ? timing.endS() : 1 / timing.fps};
  }

  [[nodiscard]] double pxPerS() const { return widthPx / (shownS.high - shownS.low); }
  [[nodiscard]] double pixelOf(double timeS) const { return leftPx + (timeS - shownS.low) * pxPerS(); }
  [[nodiscard]] double timeAt(double pixel) const { return shownS.low + (pixel - leftPx) / pxPerS(); }

  /// The visible range after a zoom about a pixel, or after a pan. It stays inside the scene.
  [[nodiscard]] Range zoomed(double pixel, double magnification) const;
  [[nodiscard]] Range panned(double dragPx) const;

  /// The smallest step in frames, 1, 2 or 5 times a power of ten, that spans at least `gapPx`.
  [[nodiscard]] std::size_t frameStep(double gapPx) const;
  /// Converts one value per frame at `fps` to (pixel, value) points. Keeps only the minimum and maximum for
  /// every two pixels, so that a long plot is cheap and loses no peak.
  [[nodiscard]] std::vector<glm::dvec2> plot(std::span<const float> values, double fps) const;
};

}  // namespace ballrig
