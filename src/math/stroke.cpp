#include "math/stroke.h"

#include <algorithm>

namespace ballrig {

namespace {

constexpr double kWindowPx = 20;
constexpr double kShortestStepS = 1e-3;
/// A pointer at rest sends no events, so a longer gap than this is a pause and not a slow move.
constexpr double kPauseS = 0.15;
constexpr double kRestartS = 0.02;

}  // namespace

Stroke::Stroke(const glm::dvec3& start) : samples_{{start, 0, 0}}, points_{{0, start}} {}

void Stroke::add(double timeS, const glm::dvec3& position, double pixelM) {
  const Sample last = samples_.back();
  if (position == last.position) return;
  if (timeS - tip().timeS > kPauseS) {
    // The user chose where to pause, so that point is not smoothed.
    samples_.back().pixelM = 0;
    // A copy, since appending may move the samples.
    append(timeS - kRestartS, Sample(samples_.back()));
  }
  const double stepPx = pixelM > 0 ? glm::distance(position, last.position) / pixelM : kWindowPx;
  append(timeS, {position, pixelM, last.alongPx + stepPx});

  for (std::size_t i = samples_.size() - 2; i > 0; --i) {
    points_[i].position = eased(i);
    if (last.alongPx - samples_[i].alongPx > kWindowPx) break;
  }
}

void Stroke::append(double timeS, const Sample& sample) {
  samples_.push_back(sample);
  points_.push_back({std::max(timeS, tip().timeS + kShortestStepS), sample.position});
}

glm::dvec3 Stroke::eased(std::size_t index) const {
  // Local linear regression against arc length, which leaves a straight stroke straight at any spacing.
  const Sample& centre = samples_[index];
  const auto first = std::ranges::lower_bound(samples_, centre.alongPx - kWindowPx, {}, &Sample::alongPx);
  double weights = 0;
  double sumX = 0;
  double sumXX = 0;
  glm::dvec3 sumY(0);
  glm::dvec3 sumXY(0);
  for (auto it = first; it != samples_.end() && it->alongPx < centre.alongPx + kWindowPx; ++it) {
    const double x = (it->alongPx - centre.alongPx) / kWindowPx;
    const double weight = (1 - x * x) * (1 - x * x);
    weights += weight;
    sumX += weight * x;
    sumXX += weight * x * x;
    sumY += weight * (it->position - centre.position);
    sumXY += weight * x * (it->position - centre.position);
  }
  const double determinant = weights * sumXX - sumX * sumX;
  if (determinant < 1e-9) return centre.position;
  const glm::dvec3 shift = (sumXX * sumY - sumX * sumXY) / determinant;
  const double shiftM = glm::length(shift);
  return centre.position + (shiftM > centre.pixelM ? shift * (centre.pixelM / shiftM) : shift);
}

glm::dvec3 velocityAtTip(std::span<const TimedPoint> points) {
  if (points.size() < 2) return glm::dvec3(0);
  const TimedPoint& tip = points.back();
  const auto earlier = points.first(points.size() - 2);
  const auto recent = std::ranges::lower_bound(earlier, tip.timeS - kPauseS, {}, &TimedPoint::timeS);
  const TimedPoint& from = points[static_cast<std::size_t>(recent - earlier.begin())];
  return (tip.position - from.position) / (tip.timeS - from.timeS);
}

}  // namespace ballrig
