#pragma once

#include <span>
#include <vector>

#include "document/parameter.h"
#include "math/timing.h"

namespace ballrig {

/// Lays a stretch of a scene's time along a stretch of pixels.
struct TimeAxis {
  Timing timing;
  Range shownS;
  double leftPx;
  double widthPx;

  /// A scene of one frame still gets a ruler.
  static Range wholeOf(const Timing& timing) {
    return {0, timing.endS() > 0 ? timing.endS() : 1 / timing.fps};
  }

  [[nodiscard]] double pxPerS() const { return widthPx / (shownS.high - shownS.low); }
  [[nodiscard]] double pixelOf(double timeS) const { return leftPx + (timeS - shownS.low) * pxPerS(); }
  [[nodiscard]] double timeAt(double pixel) const { return shownS.low + (pixel - leftPx) / pxPerS(); }

  /// What is shown after a zoom about a pixel, or a drag sideways. It stays inside the scene.
  [[nodiscard]] Range zoomed(double pixel, double notches) const;
  [[nodiscard]] Range panned(double dragPx) const;

  /// The fewest frames, 1, 2 or 5 times a power of ten, that are at least `gapPx` apart.
  [[nodiscard]] std::size_t frameStep(double gapPx) const;
  /// A value for each frame at `fps`, as (pixel, value), with no more than the least and the greatest for
  /// each two pixels, so that a long plot is cheap and loses no peak.
  [[nodiscard]] std::vector<glm::dvec2> plot(std::span<const float> values, double fps) const;
};

}  // namespace ballrig
