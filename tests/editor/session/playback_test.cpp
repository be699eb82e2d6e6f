#include "editor/session/playback.h"

#include "support/checks.h"

namespace ballrig {

namespace {

Playback playing(double durationS) {
  Playback playback;
  playback.setTiming({10, durationS});
  playback.play();
  return playback;
}

}  // namespace

TEST(Playback, LoopsBothWaysAtItsSpeed) {
  Playback playback = playing(2);
  playback.speed = 0.5;
  playback.advance(5);
  EXPECT_DOUBLE_EQ(playback.timeS(), 0.5);
  playback.reverse = true;
  playback.advance(2);
  EXPECT_DOUBLE_EQ(playback.timeS(), 1.5);
}

TEST(Playback, WithNoLoopItStopsAtTheEndAndPlaysAgainFromTheStart) {
  Playback playback = playing(2);
  playback.loop = false;
  playback.advance(9);
  EXPECT_FALSE(playback.playing());
  EXPECT_EQ(playback.timeS(), 2);
  playback.play();
  EXPECT_EQ(playback.timeS(), 0);
}

TEST(Playback, ALoopOfOneFrameStaysAtZero) {
  Playback playback = playing(0);
  playback.advance(0.3);
  EXPECT_EQ(playback.timeS(), 0);
  EXPECT_EQ(playback.timeAfterFrames(1), 0);
}

TEST(Playback, PausesAndStepsOnFrames) {
  Playback playback = playing(2);
  playback.advance(0.37);
  EXPECT_DOUBLE_EQ(playback.timeAfterFrames(1), 0.4);
  EXPECT_DOUBLE_EQ(playback.timeAfterFrames(-1), 0.3);
  playback.pause();
  EXPECT_DOUBLE_EQ(playback.timeS(), 0.4);
}

}  // namespace ballrig
