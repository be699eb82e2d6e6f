#include "editor/session/playback.h"

namespace ballrig {

Range Playback::rangeS() const {
  if (!playRangeS_) return {0, timing_.endS()};
  const Range inside{std::max(playRangeS_->x, 0.0), std::min(playRangeS_->y, timing_.endS())};
  return inside.low < inside.high ? inside : Range{0, timing_.endS()};
}

void Playback::setTiming(const Timing& timing, const std::optional<glm::dvec2>& playRangeS) {
  timing_ = timing;
  playRangeS_ = playRangeS;
  seek(timeS_);
}

void Playback::seek(double timeS) {
  timeS_ = std::clamp(timeS, 0.0, timing_.endS());
}

void Playback::play() {
  const Range range = rangeS();
  if (reverse && (timeS_ <= range.low || timeS_ > range.high)) timeS_ = range.high;
  if (!reverse && (timeS_ < range.low || timing_.frameAt(timeS_) >= timing_.frameAt(range.high)))
    timeS_ = range.low;
  stopS_.reset();
  playing_ = true;
}

void Playback::playTo(double timeS) {
  stopS_ = timeS;
  playing_ = true;
}

void Playback::pause() {
  if (playing_) timeS_ = timing_.snapped(timeS_);
  playing_ = false;
}

void Playback::advance(double elapsedS) {
  if (!playing_ || held_) return;
  const Range range = rangeS();
  const double lengthS = range.high - range.low;
  const double nextS = std::clamp(timeS_, range.low, range.high) + elapsedS * (reverse ? -speed : speed);
  if (stopS_ && timeS_ < *stopS_ && nextS >= *stopS_) {
    seek(*stopS_);
    return pause();
  }
  const bool wraps = loop && lengthS > 0 && (nextS < range.low || nextS > range.high);
  seek(wraps ? nextS - lengthS * std::floor((nextS - range.low) / lengthS)
             : std::clamp(nextS, range.low, range.high));
  if (!loop && (reverse ? nextS <= range.low : nextS >= range.high)) pause();
}

double Playback::timeAfterFrames(int frames) const {
  // If the playhead is between two frames, the first step goes to the nearer frame in that direction.
  const double exact = timeS_ * timing_.fps;
  const double from =
      frames > 0 ? std::floor(exact + Timing::kSlackFrames) : std::ceil(exact - Timing::kSlackFrames);
  const auto count = static_cast<double>(timing_.lastFrame() + 1);
  const double frame = from + frames;
  return (loop ? frame - count * std::floor(frame / count) : std::clamp(frame, 0.0, count - 1)) / timing_.fps;
}

}  // namespace ballrig
