#include "math/track_edits.h"
#include "support/checks.h"

namespace ballrig {

TEST(Track, HoldsOutsideItsKeysWhichMayComeInAnyOrder) {
  const Track track({{2, {4, 0, 0}}, {1, {2, 0, 0}}});
  EXPECT_EQ(track.valueAt(-5).x, 2);
  EXPECT_EQ(track.valueAt(9).x, 4);
  EXPECT_EQ(track.rateAt(9).x, 0);
  // With both slopes zero, a segment is 3s² - 2s³.
  EXPECT_DOUBLE_EQ(track.valueAt(1.25).x, 2 + 2 * (3.0 / 16 - 2.0 / 64));
}

TEST(Track, RefusesTwoKeysAtOneTime) {
  EXPECT_THAT(refusalOf([] { return Track({{1.5, {0, 0, 0}}, {1.5, {1, 0, 0}}}); }), HasSubstr("t = 1.5"));
}

TEST(Track, SlopesAreInUnitsPerSecond) {
  const Track parabola({{.timeS = 1, .value = {1, 0, 0}, .outPerS = glm::dvec3(2, 0, 0)},
                        {.timeS = 4, .value = {16, 0, 0}, .inPerS = glm::dvec3(8, 0, 0)}});
  EXPECT_NEAR(parabola.valueAt(2.5).x, 6.25, 1e-12);
  EXPECT_NEAR(parabola.rateAt(2.5).x, 5, 1e-12);
  EXPECT_NEAR(parabola.rateAt(4).x, 8, 1e-12);
}

TEST(Track, AnAutomaticSlopeIsTheWeightedHarmonicMean) {
  // Secants of 1 and 3 over 1 s and 2 s have weights 5 and 4. A peak is flat.
  const Track track({{0, {0, 0, 0}}, {1, {1, 1, 0}}, {3, {7, 0, 0}}});
  EXPECT_TRUE(near(track.rateAt(1), {9 / (5 / 1.0 + 4 / 3.0), 0, 0}));
}

TEST(Track, AutomaticSlopesNeverOvershoot) {
  Random random(1);
  std::vector<Keyframe> keys{{0, random.level(5)}};
  for (int i = 0; i < 200; ++i)
    keys.push_back({keys.back().timeS + random.between(0.01, 3), random.level(5)});
  const Track track(keys);
  for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
    const Bounds bounds = track.spanAt(keys[i].timeS).curve.bounds();
    EXPECT_TRUE(near(bounds.low, glm::min(keys[i].value, keys[i + 1].value)));
    EXPECT_TRUE(near(bounds.high, glm::max(keys[i].value, keys[i + 1].value)));
  }
}

TEST(TrackEdits, InsertingAKeyAnywhereLeavesTheMotion) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Track track = randomPath(random, 1 + round % 6, 3);
    const Track split = withKeyInserted(track, random.between(-1, 6));
    ASSERT_EQ(split.keys().size(), track.keys().size() + 1);
    for (int i = -20; i < 70; ++i) ASSERT_TRUE(near(split.valueAt(i / 10.0), track.valueAt(i / 10.0)));
  }
}

TEST(TrackEdits, ATailLeavesTheMotionBeforeIt) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Track track = randomPath(random, 1 + round % 6, 3);
    const double cutS = round % 3 == 0 ? track.keys()[track.keys().size() / 2].timeS : random.between(0, 6);
    const std::vector<Keyframe> tail{{cutS, track.valueAt(cutS), Interpolation::Linear},
                                     {cutS + 0.5, random.level(9)}};
    const Track joined = withTail(track, tail);
    for (int i = 0; i <= 40; ++i)
      ASSERT_TRUE(near(joined.valueAt(cutS * i / 40), track.valueAt(cutS * i / 40)));
    EXPECT_TRUE(near(joined.valueAt(cutS + 0.25), (tail[0].value + tail[1].value) / 2.0));
    EXPECT_EQ(joined.valueAt(99), tail[1].value);
  }
}

TEST(TrackEdits, SnappingToFramesKeepsTheShape) {
  const Track drawn(
      {{.timeS = 0, .outPerS = glm::dvec3(1, 2, 0)},
       {.timeS = 0.51, .value = {1, 0, 0}, .inPerS = glm::dvec3(0, -3, 0), .outPerS = glm::dvec3(2, 1, 0)},
       {.timeS = 1.19, .value = {2, 2, 0}, .inPerS = glm::dvec3(1, 1, 0)}});
  std::vector<Keyframe> keys(drawn.keys().begin(), drawn.keys().end());
  snapToFrames(keys, 10, 0.02);
  EXPECT_TRUE(near(Track(keys).valueAt(0.5 * 0.3), drawn.valueAt(0.51 * 0.3)));
  EXPECT_TRUE(near(Track(keys).valueAt(0.5 + 0.7 * 0.3), drawn.valueAt(0.51 + 0.68 * 0.3)));
}

TEST(TrackEdits, DeletingEveryKeyKeepsThePresentValue) {
  EXPECT_EQ(withoutKeys(linearPath({{0, 0}, {4, 2}}), std::vector{0.0, 1.0}, 0.5), Track({2, 1, 0}));
}

}  // namespace ballrig
