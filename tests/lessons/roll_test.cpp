#include "lessons/catalogue.h"
#include "lessons/roll/contact_trace.h"
#include "lessons/roll/roll_take.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

namespace {

std::shared_ptr<const RollTake> baked(const Document& document) {
  Assets assets;
  return std::make_shared<const RollTake>(document, assets, std::stop_token());
}

Document along(std::initializer_list<glm::dvec2> points) {
  return Document(lessons()[0]->schema).with("position", linearPath(points));
}

std::shared_ptr<const Take> preset(const std::string& name) {
  Assets assets;
  return loadSource(Origin::named(name), {}, assets).take;
}

double column(const Take& take, const std::string& name, double timeS) {
  const auto names = take.columns();
  return take.row(timeS).at(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
}

}  // namespace

TEST(RollLesson, TheBallsAgreeAlongAnAxisAndPartOnADiagonal) {
  EXPECT_NEAR(column(*baked(along({{5, 5}, {12, 5}})), "error_deg", 1), 0, 1e-9);
  EXPECT_NEAR(column(*baked(along({{5, 5}, {5, -2}})), "error_deg", 1), 0, 1e-9);
  EXPECT_NEAR(column(*baked(along({{0, 0}, {kQuarter, kQuarter}})), "error_deg", 1), 62.3503, 1e-4);
  EXPECT_NEAR(column(*preset("closed-square"), "error_deg", 6), 120, 1e-9);
}

TEST(RollLesson, PushedAlongYTheEulerBallSlipsByOneLessTheCosine) {
  for (const double x : {0.0, 1.0, kQuarter, kPi, 9e5}) {
    EXPECT_NEAR(column(*baked(along({{0, 0}, {x, 0}, {x, 3}})), "euler_slip", 1.5), 3 * (1 - std::cos(x)),
                1e-6)
        << x;
  }
}

TEST(RollLesson, AnOrderThatNeverLocksIsJustAsWrong) {
  const glm::dvec2 end = glm::dvec2(0.74) / std::sqrt(2.0);
  for (const char* order : {"XYZ", "XZY"}) {
    const auto take = baked(along({{0, 0}, end}).with("euler_order", order));
    EXPECT_NEAR(column(*take, "error_deg", 1), 7.7, 0.1);
    EXPECT_NEAR(column(*take, "euler_slip", 1) / 0.74, 0.095, 0.001);
  }
  EXPECT_EQ(column(*baked(along({{0, 0}, {kQuarter, 0}}).with("euler_order", "XZY")), "lock_deg", 1), 90);
  EXPECT_NEAR(column(*preset("corner"), "lock_deg", 3), 0, 1e-9);
}

TEST(RollLesson, GrowingSpinsAParkedEulerBallOnly) {
  const auto take = baked(along({{0, 0}, {10, 0}}).with("radius", linearPath({{1, 0}, {1, 0}, {2, 0}})));
  EXPECT_NEAR(column(*take, "euler_y", 1) - column(*take, "euler_y", 2), 286.5, 0.05);
  EXPECT_TRUE(sameRotation(take->poseAt(2).right.floorFromBall, take->poseAt(1).right.floorFromBall));
  EXPECT_EQ(column(*take, "z", 2), 2);
  // The angle is 10 / r, so the contact point moves at r times 10 / r² each second.
  EXPECT_NEAR(column(*take, "euler_slip", 1.5), 10 / 1.5, 1e-6);
}

TEST(RollLesson, SeekingBackwardsShowsWhatPlayingShowed) {
  for (const std::string& name : presetNames()) {
    const auto take = preset(name);
    const auto seenAt = [&](int step) {
      const double timeS = take->timing().durationS * step / 77;
      std::vector<double> seen = take->row(timeS);
      for (const Readout& readout : take->at(timeS)->numbers(Side::Right))
        seen.insert(seen.end(), readout.values.begin(), readout.values.end());
      return seen;
    };
    std::vector<std::vector<double>> played;
    for (int step = 0; step <= 77; ++step) played.push_back(seenAt(step));
    for (int step = 77; step >= 0; --step)
      ASSERT_EQ(seenAt(step), played[static_cast<std::size_t>(step)]) << name;
  }
}

TEST(RollLesson, SignsAreContinuousEvenPastHalfATurnAFrame) {
  const auto take = baked(along({{0, 0}, {130, 0}, {130, 170}}));
  for (int frame = 1; frame <= 60; ++frame) {
    for (const Side side : {Side::Left, Side::Right}) {
      EXPECT_GT(glm::dot(take->poseAt(frame / 30.0).turn(side).floorFromBall,
                         take->poseAt((frame - 1) / 30.0).turn(side).floorFromBall),
                0);
    }
  }
}

TEST(RollLesson, TheRightRingsCountWholeTurnsThroughThePole) {
  EXPECT_TRUE(near(baked(along({{0, 0}, {2 * kPi, 0}}).with("fps", 20.0))->poseAt(1).right.eulerRad,
                   {0, 2 * kPi, 0}));
}

TEST(RollLesson, ARollingBallsContactTraceIsAsLongAsItsPath) {
  const auto take = baked(along({{0, 0}, {1, 1}, {3, 1}}));
  const std::vector<TimedPoint> trail{{0, {3, 1, 0}}, {1, {3, 2.5, 0}}};
  const auto moment = std::dynamic_pointer_cast<const RollMoment>(take->carried(2, {trail, 2}));
  const auto points = contactTrace(*take, moment->instant(), Side::Right);
  double lengthRad = 0;
  for (std::size_t i = 1; i < points.size(); ++i) lengthRad += glm::distance(points[i - 1], points[i]);
  EXPECT_NEAR(lengthRad, std::sqrt(2.0) + 2 + 1.5, 0.01);
  EXPECT_TRUE(near(points.back(), -kUp));
}

TEST(RollLesson, AMissingTextureIsAWarningAndKeepsItsPath) {
  const auto take = sourceOf(R"({"texture": "gone.png"})").take;
  ASSERT_EQ(take->warnings().size(), 1U);
  EXPECT_THAT(take->warnings()[0].what(), HasSubstr("gone.png"));
  EXPECT_THAT(take->document().text("texture"), HasSubstr("gone.png"));
}

}  // namespace ballrig
