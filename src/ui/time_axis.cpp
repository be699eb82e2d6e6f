#include "ui/time_axis.h"

namespace ballrig {

std::size_t TimeAxis::frameStep(double gapPx) const {
  const double frames = gapPx / std::max(widthPx, 1.0) * lengthS() * timing.fps;
  for (std::size_t power = 1;; power *= 10) {
    for (const std::size_t step : {power, 2 * power, 5 * power}) {
      if (static_cast<double>(step) >= frames) return step;
    }
  }
}

std::vector<glm::dvec2> TimeAxis::plot(std::span<const float> values) const {
  const auto bucket =
      static_cast<std::size_t>(std::ceil(2 * static_cast<double>(values.size()) / std::max(widthPx, 1.0)));
  std::vector<glm::dvec2> points;
  const auto add = [&](std::span<const float>::iterator value) {
    points.emplace_back(pixelOf(timing.timeOf(static_cast<std::size_t>(value - values.begin()))), *value);
  };
  for (std::size_t start = 0; start < values.size(); start += bucket) {
    const auto extremes =
        std::ranges::minmax_element(values.subspan(start, std::min(bucket, values.size() - start)));
    add(std::min(extremes.min, extremes.max));
    if (extremes.min != extremes.max) add(std::max(extremes.min, extremes.max));
  }
  return points;
}

}  // namespace ballrig
