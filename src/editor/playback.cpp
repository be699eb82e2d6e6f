#include "editor/playback.h"

namespace ballrig {

void Playback::setTiming(const Timing& timing) {
  timing_ = timing;
  seek(timeS_);
}

void Playback::seek(double timeS) {
  timeS_ = std::clamp(timeS, 0.0, timing_.endS());
}

void Playback::play() {
  if (reverse && timeS_ <= 0) timeS_ = timing_.endS();
  if (!reverse && timing_.frameAt(timeS_) == timing_.lastFrame()) timeS_ = 0;
  playing_ = true;
}

void Playback::pause() {
  if (playing_) timeS_ = timing_.snapped(timeS_);
  playing_ = false;
}

void Playback::advance(double elapsedS) {
  if (!playing_ || held_) return;
  const double endS = timing_.endS();
  const double nextS = timeS_ + elapsedS * (reverse ? -speed : speed);
  if (loop) {
    seek(endS > 0 && (nextS < 0 || nextS > endS) ? nextS - endS * std::floor(nextS / endS) : nextS);
  } else {
    seek(nextS);
    if (reverse ? nextS <= 0 : nextS >= endS) pause();
  }
}

double Playback::timeAfterFrames(int frames) const {
  // From between two frames, the first step goes to the one on that side.
  const double exact = timeS_ * timing_.fps;
  const double from =
      frames > 0 ? std::floor(exact + Timing::kSlackFrames) : std::ceil(exact - Timing::kSlackFrames);
  const auto count = static_cast<double>(timing_.lastFrame() + 1);
  const double frame = from + frames;
  return (loop ? frame - count * std::floor(frame / count) : std::clamp(frame, 0.0, count - 1)) / timing_.fps;
}

}  // namespace ballrig
