#include "motion/rolling/baked_roll.h"

#include "base/error.h"
#include "motion/rolling/angle_expressions.h"
#include "roll/two_methods.h"
#include "support/checks.h"

namespace ballrig {

namespace {

Track radiusOf(double radiusM) {
  return Track({radiusM, 0, 0});
}

glm::dquat endOf(const Track& positionM, const Track& radiusM = radiusOf(1)) {
  return advanceRoll({positionM, radiusM}, {}, positionM.keys().back().timeS).floorFromBall;
}

/// One anticlockwise lap from (R, 0), with enough keys to be a circle far within the tolerance.
Track lap(double circleM, double lengthS) {
  constexpr int kKeys = 1000;
  std::vector<Keyframe> keys;
  for (int i = 0; i <= kKeys; ++i) {
    const glm::dvec3 spoke =
        circleM * glm::dvec3(std::cos(2 * kPi * i / kKeys), std::sin(2 * kPi * i / kKeys), 0);
    const glm::dvec3 velocity = glm::cross(kUp, spoke) * (2 * kPi / lengthS);
    keys.push_back({lengthS * i / kKeys, spoke, Interpolation::Smooth, velocity, velocity});
  }
  return Track(keys);
}

/// Classical Runge-Kutta in tiny steps, restarted at each key: a method that shares nothing with the series.
glm::dquat rungeKutta(const BallPath& path, double endS) {
  glm::dquat q = kNoRotation;
  for (double fromS = 0; fromS < endS;) {
    const Span position = path.positionM.spanAt(fromS);
    const Span radius = path.radiusM.spanAt(fromS);
    const double toS = std::min({endS, position.endS, radius.endS});
    const auto rate = [&](double t, const glm::dquat& at) {
      return glm::dquat(0, glm::cross(kUp, position.rateAt(t)) / radius.valueAt(t).x) * at * 0.5;
    };
    constexpr int kSteps = 4000;
    const double h = (toS - fromS) / kSteps;
    for (int i = 0; i < kSteps; ++i) {
      const double t = fromS + i * h;
      const glm::dquat a = rate(t, q);
      const glm::dquat b = rate(t + h / 2, q + a * (h / 2));
      const glm::dquat c = rate(t + h / 2, q + b * (h / 2));
      q += (a + b * 2.0 + c * 2.0 + rate(t + h, q + c * h)) * (h / 6);
    }
    fromS = toS;
  }
  return q;
}

}  // namespace

TEST(Rolling, TurnsMultiplyOnTheLeft) {
  EXPECT_TRUE(
      sameRotation(endOf(linearPath({{0, 0}, {kQuarter, 0}, {kQuarter, kQuarter}})), {0.5, -0.5, 0.5, -0.5}));
}

TEST(Rolling, ADiagonalTurnsAboutOneAxis) {
  EXPECT_TRUE(sameRotation(endOf(linearPath({{0, 0}, {kQuarter, kQuarter}})),
                           {0.444016, -0.633581, 0.633581, 0}, 1e-4));
}

TEST(Rolling, ThereAndBackUndoesTheTurn) {
  EXPECT_TRUE(sameRotation(endOf(linearPath({{0, 0}, {2, 0}, {0, 0}})), kNoRotation));
}

TEST(Rolling, ClosedSquareLeavesTheBallTurnedAndThreeLapsBringItHome) {
  const glm::dquat once =
      endOf(linearPath({{0, 0}, {kQuarter, 0}, {kQuarter, kQuarter}, {0, kQuarter}, {0, 0}}));
  EXPECT_NEAR(std::abs(once.w), std::cos(glm::radians(120.0 / 2)), 1e-12);
  EXPECT_TRUE(sameRotation(once * once * once, kNoRotation));
}

TEST(Rolling, ALapOfACircleMatchesItsClosedForm) {
  EXPECT_TRUE(sameRotation(endOf(lap(0.75, 1)), {0.707107, -0.424264, 0, -0.565685}, 1e-4));
  // In a frame that turns with the lap, the ball spins steadily about (-R/r, 0, -1).
  for (const double ratio : {0.75, std::sqrt(3.0), 2.0, 30.0}) {
    const glm::dvec3 axis(-ratio, 0, -1);
    EXPECT_TRUE(sameRotation(endOf(lap(ratio, 4)),
                             glm::angleAxis(2 * kPi * glm::length(axis), glm::normalize(axis)), 1e-6));
  }
}

TEST(Rolling, AChangingRadiusGivesALogarithm) {
  EXPECT_TRUE(sameRotation(endOf(linearPath({{0, 0}, {2 * kPi, 0}}), linearPath({{1, 0}, {2, 0}})),
                           glm::angleAxis(glm::radians(249.533), unitAxis(1)), 1e-3));
  const double turnRad = 5e4 * std::log(1000 / 0.001) / (1000 - 0.001);
  EXPECT_TRUE(sameRotation(endOf(linearPath({{0, 0}, {5e4, 0}}), linearPath({{0.001, 0}, {1000, 0}})),
                           glm::angleAxis(turnRad, unitAxis(1)), 1e-8));
}

TEST(Rolling, ABallAtRestStaysStillWhileItGrows) {
  EXPECT_EQ(endOf(linearPath({{3, 3}, {3, 3}}), linearPath({{1, 0}, {2, 0}})), kNoRotation);
}

TEST(Rolling, AStraightSegmentIsOneStepHoweverLong) {
  const BallPath eased{Track({{0, {0, 0, 0}}, {1, {3000, 4000, 0}}}), radiusOf(0.5)};
  const RollState end = stepRoll(eased, {}, 1);
  EXPECT_EQ(end.timeS, 1);
  EXPECT_TRUE(sameRotation(end.floorFromBall, glm::angleAxis(1e4, glm::dvec3(-0.8, 0.6, 0))));
}

TEST(Rolling, RandomCurvesAndRadiiAgreeWithRungeKutta) {
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    const BallPath path{randomPath(random, 5, 3), Track({{0.2, {random.between(0.2, 2), 0, 0}},
                                                         {1.9, {random.between(0.2, 2), 0, 0}}})};
    const BakedRoll roll(path, {random.between(0.1, 100), 4}, Stepping::Exact);
    const double timeS = random.between(0, 4);
    EXPECT_TRUE(sameRotation(roll.floorFromBall(timeS), rungeKutta(path, timeS), 1e-6));
  }
}

TEST(Rolling, AVeryFastCurveRetracedBringsTheBallHome) {
  const glm::dvec3 leaving(0, 300, 0);
  const glm::dvec3 arriving(200, -100, 0);
  const Track thereAndBack(
      {{.timeS = 3000, .outPerS = leaving},
       {.timeS = 3001, .value = {90, 20, 0}, .inPerS = arriving, .outPerS = -arriving / 3.0},
       {.timeS = 3004, .inPerS = -leaving / 3.0}});
  EXPECT_TRUE(sameRotation(endOf(thereAndBack, radiusOf(0.001)), kNoRotation, 1e-6));
}

TEST(Rolling, ARollPastTheBudgetIsRefusedAndOneCanBeCancelled) {
  Random random(2);
  const BallPath huge{randomPath(random, 50, 2e5), radiusOf(0.001)};
  EXPECT_THAT(refusalOf([&] {
                return BakedRoll(huge, {30, 30}, Stepping::Exact);
              }),
              HasSubstr("4000000 steps"));
  ProgressWatcher cancelling([](double) { throw Cancelled(); });
  EXPECT_THROW(BakedRoll({lap(2, 4), radiusOf(1)}, {30, 4}, Stepping::Exact, Progress(cancelling)),
               Cancelled);
}

TEST(Rolling, TheDefaultExpressionsAreTheLibrarysEulerBall) {
  const auto texts = eulerExpressions();
  EXPECT_TRUE(near(AngleExpressions({texts[0], texts[1], texts[2]}).anglesRad({{3, -7, 0}, 0.4}),
                   eulerBallRad({3, -7, 0}, 0.4)));
}

TEST(PerFrame, UsesTheMeanRadiusAndAFractionOfTheStepBetweenFrames) {
  const BakedRoll roll({linearPath({{0, 0}, {3, 0}}), linearPath({{1, 0}, {2, 0}})}, {1, 1},
                       Stepping::PerFrame);
  EXPECT_TRUE(sameRotation(roll.floorFromBall(1), glm::angleAxis(2.0, unitAxis(1))));
  EXPECT_TRUE(sameRotation(roll.floorFromBall(0.25), glm::angleAxis(0.5, unitAxis(1))));
}

TEST(PerFrame, ItsErrorOnACircleFallsWithTheSquareOfTheFrameRate) {
  const BallPath path{lap(2, 4), radiusOf(1)};
  for (const auto& expected : {std::pair(24.0, 0.23), std::pair(30.0, 0.15), std::pair(60.0, 0.04)}) {
    const Timing timing{expected.first, 4};
    const BakedRoll exact(path, timing, Stepping::Exact);
    const BakedRoll stepped(path, timing, Stepping::PerFrame);
    double worstDeg = 0;
    for (std::size_t frame = 0; frame <= timing.lastFrame(); ++frame) {
      const double cosine =
          glm::dot(exact.floorFromBall(timing.timeOf(frame)), stepped.floorFromBall(timing.timeOf(frame)));
      worstDeg = std::max(worstDeg, glm::degrees(2 * std::acos(std::min(1.0, std::abs(cosine)))));
    }
    EXPECT_NEAR(worstDeg, expected.second, 0.005);
  }
}

}  // namespace ballrig
