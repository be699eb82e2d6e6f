#include "lessons/catalogue.h"
#include "lessons/roll/draw/contact_drawing.h"
#include "lessons/roll/model/roll_take.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

namespace {

Document along(std::initializer_list<glm::dvec2> points) {
  return Document(lessons()[0]->schema).with("position", linearPath(points));
}

}  // namespace

TEST(RollLesson, TheBallsAgreeAlongAnAxisAndPartOnADiagonal) {
  EXPECT_NEAR(bakedRoll(along({{5, 5}, {12, 5}}))->column("error_deg", 1), 0, 1e-9);
  EXPECT_NEAR(bakedRoll(along({{5, 5}, {5, -2}}))->column("error_deg", 1), 0, 1e-9);
  EXPECT_NEAR(bakedRoll(along({{0, 0}, {kQuarter, kQuarter}}))->column("error_deg", 1), 62.3503, 1e-4);
  EXPECT_NEAR(presetTake("closed-square")->column("error_deg", 6), 120, 1e-9);
}

TEST(RollLesson, SeekingBackwardsShowsWhatPlayingShowed) {
  for (const std::string& name : presetNames()) {
    const auto take = presetTake(name);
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
  const auto take = bakedRoll(along({{0, 0}, {130, 0}, {130, 170}}));
  for (int frame = 1; frame <= 60; ++frame) {
    for (const Side side : {Side::Left, Side::Right}) {
      EXPECT_GT(glm::dot(take->poseAt(frame / 30.0).attitude(side).parentFromBody,
                         take->poseAt((frame - 1) / 30.0).attitude(side).parentFromBody),
                0);
    }
  }
}

TEST(RollLesson, TheRightRingsCountWholeTurnsThroughThePole) {
  EXPECT_TRUE(near(bakedRoll(along({{0, 0}, {2 * kPi, 0}}).with("fps", 20.0))->poseAt(1).right.eulerRad,
                   {0, 2 * kPi, 0}));
}

TEST(RollLesson, ARollingBallsContactTraceIsAsLongAsItsPath) {
  const auto take = bakedRoll(along({{0, 0}, {1, 1}, {3, 1}}));
  const std::vector<TimedPoint> trail{{0, {3, 1, 0}}, {1, {3, 2.5, 0}}};
  const auto snapshot =
      std::dynamic_pointer_cast<const RollSnapshot>(take->withDrag(2, {trail, 2, "position"}));
  const auto points = contactTrace(*take, snapshot->instant(), Side::Right);
  double lengthRad = 0;
  for (std::size_t i = 1; i < points.size(); ++i) lengthRad += glm::distance(points[i - 1], points[i]);
  EXPECT_NEAR(lengthRad, std::sqrt(2.0) + 2 + 1.5, 0.01);
  EXPECT_TRUE(near(points.back(), -kUp));
}

TEST(RollLesson, AMissingTextureIsAWarningAndKeepsItsPath) {
  const auto take = sourceOf(R"({"texture": "gone.png"})").take;
  ASSERT_EQ(take->info().warnings.size(), 1U);
  EXPECT_THAT(take->info().warnings[0].what(), HasSubstr("gone.png"));
  EXPECT_THAT(take->document().text("texture"), HasSubstr("gone.png"));
}

}  // namespace ballrig
