#include <stdexcept>

#include "roll/ball_steps.h"
#include "roll/euler.h"
#include "roll/exact_roll.h"
#include "roll/two_methods.h"
#include "support/geometry.h"

namespace ballrig {

TEST(RollStep, TurnsMultiplyOnTheLeft) {
  const glm::dquat alongX = rollStep(kNoRotation, {kPi, 0, 0}, 2);
  EXPECT_TRUE(near(alongX * kUp, {1, 0, 0}));
  EXPECT_TRUE(sameRotation(rollStep(alongX, {0, kPi, 0}, 2), {0.5, -0.5, 0.5, -0.5}));
  EXPECT_EQ(rollStep(alongX, glm::dvec3(0), 2), alongX);
}

TEST(EulerBall, RollsAlongAnAxisAndSlipsOnADiagonal) {
  const auto slipOf = [](const glm::dvec3& travelM, const glm::dvec3& velocityMPerS) {
    const glm::dvec3 omega = angularVelocity({}, eulerBallRad(travelM, 1), eulerBallRad(velocityMPerS, 1));
    return slipVelocity(velocityMPerS, omega, 1);
  };
  EXPECT_TRUE(near(slipOf({2, 0, 0}, {3, 0, 0}), glm::dvec3(0)));
  EXPECT_TRUE(near(slipOf({0, 2, 0}, {0, 3, 0}), glm::dvec3(0)));
  // A quarter turn about Y has stood the X ring's axis upright, so nothing rolls the ball along Y.
  EXPECT_TRUE(near(slipOf({kQuarter, kQuarter, 0}, {1, 1, 0}), {0, 1, 0}));
}

TEST(Slip, IsNoneForARollAllForASlideAndDoubleForABackspin) {
  for (const double turns : {1.0, 0.0, -1.0}) {
    std::vector<BallFrame> frames;
    for (int i = 0; i <= 10; ++i)
      frames.push_back({{0.1 * i, 0, 0}, 0.5, glm::angleAxis(0.2 * i * turns, unitAxis(1))});
    EXPECT_NEAR(slipFraction(stepsOf(frames)), 1 - turns, 1e-12);
    EXPECT_NEAR(worstRollError(std::span(frames).first(6)).angleRad, 1 - turns, 1e-12);
  }
}

TEST(RollAlong, IsTheLimitOfEverShorterStraightSteps) {
  Random random(1);
  for (int round = 0; round < 5; ++round) {
    const Cubic pathM = Cubic::hermite(random.level(3), random.level(9), random.level(3), random.level(9));
    const Cubic radiusM{{random.between(0.6, 2), 0, 0}, {random.between(-0.3, 1), 0, 0}};
    const glm::dquat start = random.rotation();
    constexpr double kSteps = 20'000;
    glm::dquat stepped = start;
    for (int i = 0; i < kSteps; ++i) {
      stepped = rollStep(stepped, pathM.at((i + 1) / kSteps) - pathM.at(i / kSteps),
                         radiusM.at((i + 0.5) / kSteps).x);
    }
    EXPECT_TRUE(sameRotation(rollAlong(start, pathM, radiusM), stepped, 1e-4));
  }
}

TEST(RollAlong, AGrowingRadiusGivesALogarithm) {
  EXPECT_TRUE(sameRotation(rollAlong(kNoRotation, {.c1 = {2, 0, 0}}, {{1, 0, 0}, {1, 0, 0}}),
                           glm::angleAxis(2 * std::log(2.0), unitAxis(1))));
}

TEST(RollAlong, RefusesARadiusThatReachesZero) {
  EXPECT_THROW(rollAlong(kNoRotation, {.c1 = {2, 0, 0}}, {{1, 0, 0}, {-1, 0, 0}}), std::domain_error);
}

}  // namespace ballrig
