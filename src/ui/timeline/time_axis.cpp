#include "ui/timeline/time_axis.h"

#include "math/round_numbers.h"

namespace ballrig {

namespace {

Range keptInside(double startS, double lengthS, const Timing& timing) {
  const double wholeS = TimeAxis::wholeOf(timing).high;
  lengthS = std::min(lengthS, wholeS);
  startS = std::clamp(startS, 0.0, wholeS - lengthS);
  return {startS, startS + lengthS};
}

}  // namespace

Range TimeAxis::zoomed(double pixel, double magnification) const {
  constexpr double kFewestFrames = 4;
  const double lengthS = std::max((shownS.high - shownS.low) / magnification, kFewestFrames / timing.fps);
  return keptInside(timeAt(pixel) - lengthS * (pixel - leftPx) / widthPx, lengthS, timing);
}

Range TimeAxis::panned(double dragPx) const {
  return keptInside(shownS.low - dragPx / pxPerS(), shownS.high - shownS.low, timing);
}

std::size_t TimeAxis::frameStep(double gapPx) const {
  return static_cast<std::size_t>(roundAbove(std::max(gapPx / pxPerS() * timing.fps, 1.0)));
}

std::vector<glm::dvec2> TimeAxis::plot(std::span<const float> values, double fps) const {
  const auto bucket = static_cast<std::size_t>(std::ceil(2 * fps / pxPerS()));
  const std::size_t end = std::min(values.size(), static_cast<std::size_t>(shownS.high * fps) + 2);
  std::vector<glm::dvec2> points;
  const auto add = [&](std::span<const float>::iterator value) {
    points.emplace_back(pixelOf(static_cast<double>(value - values.begin()) / fps), *value);
  };
  for (std::size_t start = static_cast<std::size_t>(shownS.low * fps) / bucket * bucket; start < end;
       start += bucket) {
    const auto extremes =
        std::ranges::minmax_element(values.subspan(start, std::min(bucket, values.size() - start)));
    add(std::min(extremes.min, extremes.max));
    if (extremes.min != extremes.max) add(std::max(extremes.min, extremes.max));
  }
  return points;
}

}  // namespace ballrig
