#include "motion/drivers/driver.h"

#include <fmt/format.h>

#include "math/ray.h"
#include "motion/drivers/per_frame_drivers.h"
#include "motion/surfaces/contact_motion.h"
#include "support/checks.h"

namespace ballrig {

namespace {

DrivenPath driven(const Driver& driver, const glm::dvec2& positionM, const glm::dvec2& velocityMPerS,
                  double endS) {
  StepBudget budget("error.driver_budget", "driver");
  return drive(driver, {0, {positionM, 0}, {velocityMPerS, 0}}, endS, budget);
}

Coasting on(const std::string& surface, double dragPerS = 0, const glm::dvec3& tiltDeg = glm::dvec3(0)) {
  return {9.81, dragPerS, Track(tiltDeg), HeightField(surface)};
}

/// Round the origin, and closed.
Walls randomPen(Random& random) {
  constexpr int kSides = 5;
  std::vector<glm::dvec2> corners;
  corners.reserve(kSides);
  for (int i = 0; i < kSides; ++i)
    corners.emplace_back(glm::angleAxis(2 * kPi * (i + random.between(-0.2, 0.2)) / kSides, kUp) *
                         unitAxis(0) * random.between(3, 5));
  Walls walls;
  for (std::size_t i = 0; i < corners.size(); ++i)
    walls.push_back(
        {corners[i], corners[(i + 1) % corners.size()], std::clamp(random.between(-0.2, 1.2), 0.0, 1.0)});
  return walls;
}

double energyAt(const Coasting& law, const Track& positionM, double timeS) {
  StepBudget budget("error.surface_budget", "surface");
  const Contacts contacts = Footprint(law.floor, positionM.valueAt(timeS), {}, budget).scan();
  const BallMotion motion = rollingMotion(contacts, {}, {positionM.rateAt(timeS)});
  return 0.5 * glm::dot(motion.velocityMPerS, motion.velocityMPerS) +
         0.2 * glm::dot(motion.omegaRadPerS, motion.omegaRadPerS) -
         glm::dot(law.gravityAt(timeS), contacts.front().centreM);
}

}  // namespace

TEST(Spring, FollowsTheClosedFormsAndKnowsItsPeriod) {
  const Spring under{2, 50, 4};
  const double swing = std::sqrt(24);
  const Track swings = driven({under}, {1, 0}, {0, 0}, 3).positionM;
  const Track settles = driven({Spring{1, 16, 8}}, {1, 0}, {0, 0}, 3).positionM;
  for (const double t : {0.123, 0.9, 2.5}) {
    EXPECT_NEAR(swings.valueAt(t).x, std::exp(-t) * (std::cos(swing * t) + std::sin(swing * t) / swing),
                1e-7);
    EXPECT_NEAR(settles.valueAt(t).x, std::exp(-4 * t) * (1 + 4 * t), 1e-7);
  }
  EXPECT_NEAR(under.periodS().value_or(0), 2 * kPi / swing, 1e-12);
  EXPECT_NEAR(under.dampingRatio().value_or(0), 0.2, 1e-12);
}

TEST(Spring, TheShortcutBlowsUpJustPastItsLimit) {
  const double limit = shortcutStiffnessLimit({1, 0, 2}, 30);
  const auto endsAtM = [&](double fraction) {
    return glm::length(
        shortcutSpring({1, fraction * limit, 2}, Track(), {0, {1, 0, 0}}, {30, 20}).back().positionM);
  };
  EXPECT_LT(endsAtM(0.99), 1e-3);
  EXPECT_GT(endsAtM(1.01), 1e3);
}

TEST(Follower, KeepsItsFractionOfTheAngleAndTurnsLeftWhereTheBlendNeverTurns) {
  const Track farBehind({-1e6, 0, 0});
  const Follower follower{2, 0.8};
  const glm::dvec3 velocity = driven({follower, farBehind}, {0, 0}, {5, 0}, 1.0 / 30).last.velocityMPerS;
  EXPECT_TRUE(near(velocity, 2.0 * glm::dvec3(std::cos(0.2 * kPi), std::sin(0.2 * kPi), 0), 1e-6));
  EXPECT_TRUE(
      near(shortcutFollower(follower, farBehind, {0, {}, {5, 0, 0}}, {30, 4}).back().positionM, {8, 0, 0}));
}

TEST(Follower, OnTopOfItsTargetItComesToCircleIt) {
  const Follower follower{2, 0.9};
  const DriverState last = driven({follower}, {0, 0}, {0, 0}, 60).last;
  EXPECT_NEAR(glm::length(last.positionM), 2 / (follower.turnRatePerS() * kQuarter), 1e-5);
}

TEST(FreeBall, ATiltedFloorAndATypedSlopeGiveFiveSeventhsOfGravity) {
  const double alongM = 0.5 * 5 / 7 * 9.81 * std::sin(kPi / 6) * 4;
  EXPECT_NEAR(driven({on("0", 0, {0, 30, 0})}, {0, 0}, {0, 0}, 2).last.positionM.x, alongM, 1e-9);
  EXPECT_NEAR(driven({on("-x*tan(pi/6)")}, {0, 0}, {0, 0}, 2).last.positionM.x, alongM * std::cos(kPi / 6),
              1e-6);
}

TEST(FreeBall, SwingsInARoundBowlWithThePeriodOfAPendulum) {
  const double periodS = 2 * kPi * std::sqrt(7 * (5 - 1) / (5 * 9.81));
  EXPECT_NEAR(driven({on("-sqrt(25 - x^2 - y^2)")}, {0.02, 0}, {0, 0}, 2.25 * periodS).last.positionM.x, 0,
              2e-6);
}

TEST(FreeBall, ComesToRestInGroovesAndPitsAndThenTakesNoSteps) {
  for (const char* surface : {"abs(y)", "0.3*cos(4*y + pi)", "max(abs(x), abs(y))", "hypot(x, y)"}) {
    const DrivenPath path = driven({on(surface, 3)}, {0.2, 0.3}, {0.3, 0}, 3600);
    EXPECT_NEAR(path.last.positionM.y, 0, 1e-4) << surface;
    EXPECT_EQ(path.last.velocityMPerS, glm::dvec3(0)) << surface;
    EXPECT_LT(path.positionM.keys().size() - path.positionM.countUpTo(20), 3U) << surface;
  }
}

TEST(Walls, AnEndBouncesAboutTheLineToTheCentreAtAnySpeed) {
  for (const double speed : {2.0, 2e5}) {
    const DrivenPath path =
        driven({on("0"), Track(), Track({1, 0, 0}), {{{3, 0.6}, {3, 5}, 1}}}, {0, 0}, {speed, 0}, 1.5);
    ASSERT_EQ(path.bounces.size(), 1U);
    EXPECT_NEAR(path.bounces[0].timeS * speed, 2.2, 1e-6);
    EXPECT_TRUE(near(path.last.velocityMPerS / speed, {-0.28, -0.96, 0}, 1e-6));
  }
}

TEST(Walls, ASquareCornerSendsTheBallBack) {
  const Walls corner{{{3, -9}, {3, 2}, 0.5}, {{3, 2}, {-9, 2}, 0.5}};
  EXPECT_TRUE(near(driven({on("0"), Track(), Track({1, 0, 0}), corner}, {0, 0}, {2, 1}, 2).last.positionM,
                   {1, 0.5, 0}, 1e-6));
}

TEST(Walls, ABallPressedAgainstOneRollsAlongItWithoutJitter) {
  const Coasting law = on("0", 0, {-20, 5, 0});
  const Track path =
      driven({law, Track(), Track({1, 0, 0}), {{{-9, 2}, {900, 2}, 0.8}}}, {0, 0}, {0, 0}, 30).positionM;
  for (const double t : {15.0, 22.2, 30.0})
    EXPECT_TRUE(near(path.valueAt(t), {5.0 / 14 * law.gravityAt(0).x * t * t, 1, 0}, 2e-6));
  EXPECT_LT(path.keys().size(), 1000U);
}

TEST(Walls, NoDriverTakesABallThroughARandomPen) {
  Random random(3);
  for (int round = 0; round < 24; ++round) {
    const std::array<DriverLaw, 3> laws{Spring{1, random.between(5, 200), random.between(0, 3)},
                                        Follower{random.between(1, 30), random.between(0.6, 1)},
                                        on(round % 2 == 0 ? "0" : "0.3*sin(x)*cos(y)", 0, random.level(25))};
    const Driver driver{laws.at(static_cast<std::size_t>(round % 3)), randomPath(random, 3, 8),
                        Track({0.7, 0, 0}), randomPen(random)};
    const Track path = driven(driver, {0, 0}, random.level(round < 12 ? 3 : 40), 4).positionM;
    for (int i = 0; i <= 2000; ++i) {
      const glm::dvec3 position = path.valueAt(i / 500.0);
      for (const Wall& wall : driver.walls)
        ASSERT_GT(distanceToSegment(position, {wall.fromM, 0}, {wall.toM, 0}), 0.7 - 1e-5) << round;
    }
  }
}

TEST(FreeBall, NeverGainsEnergyOnRandomHillsAmongWalls) {
  Random random(4);
  for (int round = 0; round < 8; ++round) {
    const Coasting law = on(fmt::format("{}*sin({}*x)*cos({}*y)", random.between(0.1, 0.3),
                                        random.between(0.5, 4), random.between(0.5, 4)),
                            round % 2 * 0.1, random.level(10));
    const Track path =
        driven({law, Track(), Track({1, 0, 0}), randomPen(random)}, {0, 0}, random.level(4), 5).positionM;
    double least = energyAt(law, path, 0);
    for (int i = 1; i <= 100; ++i) {
      const double energy = energyAt(law, path, i / 20.0);
      ASSERT_LT(energy, least + 1e-3) << round;
      least = std::min(least, energy);
    }
  }
}

TEST(Drivers, WhatCannotBeSolvedIsRefusedWithTheCause) {
  EXPECT_THAT(refusalOf([] { driven({Spring{1e-6, 1e12, 0}}, {1, 0}, {0, 0}, 5); }), HasSubstr("stiffness"));
  EXPECT_THAT(refusalOf([] {
                driven({on("0", 0, {0, 40, 0})}, {0, 0}, {0, 0}, 3600);
              }),
              HasSubstr("from the origin"));
}

TEST(FreeBall, ACreaseTooShallowToHoldTwoContactsGivesItNoEnergy) {
  for (const char* surface : {"0.1*abs(y)", "0.03*abs(y)"}) {
    const Coasting law = on(surface);
    const Track path = driven({law}, {0, 0.5}, {0.3, 0}, 60).positionM;
    EXPECT_LT(energyAt(law, path, 60), energyAt(law, path, 0) + 1e-4) << surface;
  }
}

}  // namespace ballrig
