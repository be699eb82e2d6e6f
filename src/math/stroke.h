#pragma once

#include <span>
#include <vector>

#include "math/track.h"
#include "roll/vectors.h"

namespace ballrig {

struct TimedPoint {
  double timeS;
  glm::dvec3 position;
};

/// A line drawn by hand, with times that increase strictly from 0.
///
/// A pointer reports whole pixels, so a slanting line arrives as a staircase, which would need a key per
/// stair. Each inner point is therefore smoothed, moving by at most one pixel. The ends are exact.
class Stroke {
 public:
  explicit Stroke(const glm::dvec3& start);

  /// `pixelM` is the size of a pixel where the point lies; 0 for a point that must not move.
  void add(double timeS, const glm::dvec3& position, double pixelM);
  /// Goes straight on to an exact point.
  void addCorner(const glm::dvec3& position) { add(tip().timeS + 0.1, position, 0); }

  [[nodiscard]] std::span<const TimedPoint> points() const { return points_; }
  [[nodiscard]] const TimedPoint& tip() const { return points_.back(); }

 private:
  struct Sample {
    glm::dvec3 position;
    double pixelM;
    double alongPx;  ///< Distance from the start.
  };

  void append(double timeS, const Sample& sample);
  [[nodiscard]] glm::dvec3 eased(std::size_t index) const;

  std::vector<Sample> samples_;
  std::vector<TimedPoint> points_;
};

/// The velocity at the end of a stroke, averaged over enough time to smooth out pointer jitter.
glm::dvec3 velocityAtTip(std::span<const TimedPoint> points);

struct FitTolerance {
  double distanceM;  ///< The greatest distance from the curve to the polyline, and the reverse.
  double timeS;      ///< How early or late the curve may pass a point of the polyline.
};

/// Fits few keys to the polyline through `points`. Each key is one of the points, at that point's time.
std::vector<Keyframe> fitKeys(std::span<const TimedPoint> points, FitTolerance tolerance);

}  // namespace ballrig
