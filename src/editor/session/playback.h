#pragma once

#include <optional>

#include "document/parameter.h"
#include "math/timing.h"

namespace ballrig {

/// The playhead and the playback settings.
class Playback {
 public:
  bool loop = true;
  bool reverse = false;
  double speed = 1;

  [[nodiscard]] double timeS() const { return timeS_; }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] const Timing& timing() const { return timing_; }

  /// The play range clipped to the scene, or the whole scene if no range is set or nothing is left of it.
  [[nodiscard]] Range rangeS() const;

  void setTiming(const Timing& timing, const std::optional<glm::dvec2>& playRangeS = {});
  void seek(double timeS);
  /// Restarts from the other end of the range if the playhead is at the end, or outside the range.
  void play();
  /// Plays forwards, and pauses at `timeS`.
  void playTo(double timeS);
  /// Pauses on the nearest frame, so that a key set now falls on a frame.
  void pause();
  /// Scrubbing holds the playhead without pausing, and playback continues from where it is released.
  void hold(bool held) { held_ = held; }
  void advance(double elapsedS);

  /// The time `frames` frames after the playhead. Past either end, it wraps if looping, and clamps if not.
  [[nodiscard]] double timeAfterFrames(int frames) const;

 private:
  Timing timing_;
  std::optional<glm::dvec2> playRangeS_;
  std::optional<double> stopS_;
  double timeS_ = 0;
  bool playing_ = false;
  bool held_ = false;
};

}  // namespace ballrig
