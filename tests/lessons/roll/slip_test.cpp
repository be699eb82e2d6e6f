#include <fmt/format.h>
#include <fmt/ranges.h>

#include "homework/exercise.h"
#include "lessons/roll/model/roll_snapshot.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {
namespace {

/// A ball of radius 1 that goes through the points at even speed, one each second.
std::shared_ptr<const Take> through(const std::vector<glm::dvec2>& points,
                                    std::vector<Override> overrides = {}) {
  std::vector<std::string> keys(points.size());
  for (std::size_t i = 0; i < points.size(); ++i)
    keys[i] =
        fmt::format(R"({{"t": {}, "value": [{}, {}], "interp": "linear"}})", i, points[i].x, points[i].y);
  overrides.insert(overrides.begin(), {{"position", fmt::format("[{}]", fmt::join(keys, ","))},
                                       {"radius", "1"},
                                       {"duration", std::to_string(points.size())}});
  return presetTake("diagonal", overrides);
}

SlipTally tallyOf(const std::shared_ptr<const Snapshot>& snapshot) {
  return snapshot->part<RollSnapshot>()->instant().slip;
}

std::string badgeOf(const Take& take, double timeS, Side side = Side::Left) {
  const auto verdict = paneOf(take, timeS, side).verdict;
  return verdict ? english()(verdict->text) : "";
}

// After x metres along X, the Euler ball's X ring has tipped by x radians. Along Y it then slides 1 - cos x
// of the way.
TEST(SlipSoFar, ALegAlongYSlidesByHowFarTheRingHasTippedAtAnyFrameRate) {
  for (const char* fps : {"0.7", "30", "240"}) {
    const auto take = through({{0, 0}, {2, 0}, {2, 3}}, {{"fps", fps}});
    for (const double legM : {0.0, 1.0, 3.0}) {
      const SlipTally tally = tallyOf(take->at(1 + legM / 3));
      EXPECT_NEAR(tally.travelledM, 2 + legM, 1e-9) << fps;
      EXPECT_NEAR(tally.slidM, legM * (1 - std::cos(2)), 1e-9) << fps;
    }
    EXPECT_EQ(badgeOf(*take, 1), "Rolled 2.0 m, no slip");
    EXPECT_EQ(badgeOf(*take, 3), "Slipped 85% of 5.0 m");
    EXPECT_EQ(badgeOf(*take, 3, Side::Right), "Rolled 5.0 m, no slip");
  }
}

TEST(SlipSoFar, IsSilentUntilTheBallMoves) {
  const auto take = through({{0, 0}, {0, 0}, {1, 1}});
  for (const Side side : {Side::Left, Side::Right}) {
    EXPECT_EQ(badgeOf(*take, 1, side), "");
    EXPECT_NE(badgeOf(*take, 1.01, side), "");
    EXPECT_EQ(badgeOf(*through({{0, 0}, {1, 1}}), 0, side), "");
  }
}

TEST(SlipSoFar, NoLengthOfRollingHidesASkidBeforeOrAfterIt) {
  const double skidM = 0.1;
  EXPECT_EQ(badgeOf(*through({{0, 0}, {kPi, 0}, {kPi, skidM}, {1000 - skidM, skidM}}), 3),
            "Slipped 0.02% of 1000.0 m");
  const auto late = through({{0, 0}, {301 * kPi, 0}, {301 * kPi, skidM}});
  EXPECT_FALSE(tallyOf(late->at(1)).slipped);
  EXPECT_TRUE(tallyOf(late->at(2)).slipped);
  EXPECT_TRUE(tallyOf(through({{0, 0}, {3, 0}}, {{"expression_y", "posX + (t > 0.51)"}})->at(1)).slipped);
}

TEST(SlipSoFar, ADragGoesOnFromThePlayheadInOneMoveOrInMany) {
  const auto take = through({{0, 0}, {2, 0}, {2, 3}});
  for (const int moves : {1, 50}) {
    std::vector<TimedPoint> points;
    for (int i = 0; i <= moves; ++i)
      points.push_back({0.01 * i, glm::dvec3(2, 3, 0) - glm::dvec3(2, 2, 0) * (1.0 * i / moves)});
    const SlipTally tally = tallyOf(take->withDrag(2, {points, 2, "position"}));
    EXPECT_NEAR(tally.travelledM, 5 + std::sqrt(8), 1e-9);
    // The integral of 1 - cos x, from 0 to 2.
    EXPECT_NEAR(tally.slidM, 3 * (1 - std::cos(2)) + 2 - std::sin(2), 5e-3);
  }
}

TEST(SlipSoFar, AParkedBallThatGrowsSlidesOnTheSpot) {
  // Its angle is x / r, so its contact slides x · ln(r1 / r0).
  const auto take =
      through({{0, 0}, {3, 0}}, {{"radius", R"([{"t": 1, "value": 1}, {"t": 2, "value": 2}])"}});
  EXPECT_NEAR(tallyOf(take->at(2)).slidM, 3 * std::log(2), 1e-3);
  EXPECT_EQ(badgeOf(*take, 2, Side::Right), "Rolled 3.0 m, no slip");
}

TEST(SlipSoFar, FollowsARampAGrooveAndASquashedBall) {
  const SlipTally ramp = tallyOf(through({{0, 0}, {4, 0}}, {{"surface", "0.75*x"}})->at(1));
  EXPECT_NEAR(ramp.travelledM, 5, 1e-5);
  EXPECT_NEAR(ramp.slidM, 1, 1e-5);
  const auto slow = through({{0, 0}, {4, 0}}, {{"surface", "0.75*x"}, {"fps", "1000"}, {"duration", "10.5"}});
  EXPECT_NEAR(tallyOf(slow->at(10.5)).slidM, 1, 1e-5);
  EXPECT_EQ(badgeOf(*through({{0, 0}, {4, 0}}, {{"surface", "0.75*x"}, {"expression_y", "1.25*posX"}}), 1),
            "Rolled 5.0 m, no slip");
  EXPECT_NEAR(tallyOf(through({{0, 0}, {4, 0}}, {{"surface", "abs(y)"}})->at(1)).slidM,
              4 * (1 - std::sqrt(0.5)), 1e-3);
  EXPECT_EQ(badgeOf(*through({{0, 0}, {4, 0}}, {{"shape", "[0.6, 1.5, 0.6]"}}), 1), "Slipped 40% of 4.0 m");
}

TEST(SlipSoFar, CountsTheWayToAWallAndBack) {
  const auto take =
      through({{0, 0}, {0, 0}}, {{"driver", "free"},
                                 {"velocity", "[7, 0]"},
                                 {"walls", R"([{"from": [4, -5], "to": [4, 5], "bounce": 0.5}])"}});
  const SlipTally tally = tallyOf(take->at(1));
  EXPECT_NEAR(tally.travelledM, 3 + 3.5 * (1 - 3.0 / 7), 1e-6);
  EXPECT_FALSE(tally.slipped);
}

TEST(SlipSoFar, ARightScriptRollsAtAnySpeedAndAReversedOneSlidesTwiceAsFar) {
  for (const std::string& script : {std::string(), exampleScript("rule", english())}) {
    for (const char* radius : {"0.001", "1", "1000"}) {
      const auto take = presetTake(
          "figure-of-eight", {{"left_method", "script"}, textOverride("script", script), {"radius", radius}});
      const std::vector<TimedPoint> points{
          {0, take->at(1)->subject().centre * glm::dvec3(1, 1, 0)}, {0.1, {1, 2, 0}}, {0.2, {-3, 1, 0}}};
      EXPECT_FALSE(tallyOf(take->at(take->timing().endS())).slipped) << radius;
      EXPECT_FALSE(tallyOf(take->withDrag(1, {points, 1, "position"})).slipped) << radius;
    }
  }
  EXPECT_EQ(
      badgeOf(*through({{0, 0}, {3, 4}}, {{"left_method", "script"}, {"script_cross_reversed", "true"}}), 1),
      "Slipped 200% of 5.0 m");
}

}  // namespace
}  // namespace ballrig
