#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace ballrig {

/// A scene's clock: frame n is at n / fps, and the last frame is at or just before the duration.
struct Timing {
  double fps = 30;
  double durationS = 0;

  [[nodiscard]] std::size_t lastFrame() const {
    return static_cast<std::size_t>(durationS * fps + kSlackFrames);
  }
  [[nodiscard]] double timeOf(std::size_t frame) const { return static_cast<double>(frame) / fps; }
  [[nodiscard]] double fractionAt(std::size_t frame) const {
    return static_cast<double>(frame) / (fps * durationS + 1);
  }
  /// The duration, or the last frame's time where rounding puts that a little later.
  [[nodiscard]] double endS() const { return std::max(durationS, timeOf(lastFrame())); }

  /// The frame at or before a time, clamped to the scene.
  [[nodiscard]] std::size_t frameAt(double timeS) const {
    return static_cast<std::size_t>(
        std::clamp(timeS * fps + kSlackFrames, 0.0, static_cast<double>(lastFrame())));
  }
  /// The time of the nearest frame of the scene.
  [[nodiscard]] double snapped(double timeS) const { return timeOf(frameAt(timeS + 0.5 / fps)); }

  static constexpr double kSlackFrames = 1e-6;
};

}  // namespace ballrig
