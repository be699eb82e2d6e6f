#pragma once

#include <span>
#include <vector>

#include "math/timing.h"
#include "math/vectors.h"

namespace ballrig {

/// Lays a scene's time along a stretch of pixels.
struct TimeAxis {
  Timing timing;
  double leftPx;
  double widthPx;

  /// A scene of one frame still gets a ruler.
  [[nodiscard]] double lengthS() const { return timing.endS() > 0 ? timing.endS() : 1 / timing.fps; }
  [[nodiscard]] double pixelOf(double timeS) const { return leftPx + widthPx * timeS / lengthS(); }
  [[nodiscard]] double timeAt(double pixel) const { return (pixel - leftPx) / widthPx * lengthS(); }

  /// The fewest frames, 1, 2 or 5 times a power of ten, that are at least `gapPx` apart.
  [[nodiscard]] std::size_t frameStep(double gapPx) const;
  /// A value for each frame as (pixel, value), with no more than the least and the greatest for each two
  /// pixels, so that a long plot is cheap and loses no peak.
  [[nodiscard]] std::vector<glm::dvec2> plot(std::span<const float> values) const;
};

}  // namespace ballrig
