#pragma once

#include <optional>

#include "document/parameter.h"
#include "math/timing.h"

namespace ballrig {

/// The playhead, and how it runs.
class Playback {
 public:
  bool loop = true;
  bool reverse = false;
  double speed = 1;

  [[nodiscard]] double timeS() const { return timeS_; }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] const Timing& timing() const { return timing_; }

  /// What plays: the play range, as far as it is inside the scene.
  [[nodiscard]] Range rangeS() const;

  void setTiming(const Timing& timing, const std::optional<glm::dvec2>& playRangeS = {});
  void seek(double timeS);
  /// From the other end if the playhead has nowhere left to go.
  void play();
  /// Forwards, and pauses on arriving.
  void playTo(double timeS);
  /// On the nearest frame, so that a key set now falls on one.
  void pause();
  /// A scrub holds the playhead without pausing, and play goes on from where it is let go.
  void hold(bool held) { held_ = held; }
  void advance(double elapsedS);

  /// The time of the frame so many after the playhead's. Past an end it wraps if looping, and stops if not.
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
