#include "motion/surfaces/surface_roll.h"

#include <fmt/format.h>

#include "roll/rotation.h"
#include "support/checks.h"

namespace ballrig {

namespace {

SurfacePath pathOver(const std::string& surface, const Track& position, double radiusM = 1,
                     const glm::dvec3& shape = glm::dvec3(1)) {
  return {{position, Track({radiusM, 0, 0})}, Track(shape), HeightField(surface)};
}

SurfaceRoll rolled(const SurfacePath& path, double endS = 1) {
  StepBudget budget("error.surface_budget", "surface");
  return {path, kNoRotation, endS, budget};
}

Contact restOf(const SurfacePath& path, double timeS, const glm::dquat& rotation) {
  StepBudget budget("error.surface_budget", "surface");
  return Footprint(path.floor, path.path.positionM.valueAt(timeS), {path.semiAxesM(timeS), rotation}, budget)
      .scan()
      .front();
}

/// Along X, from -2 to 2.
glm::dquat turnAcross(const std::string& surface) {
  return rolled(pathOver(surface, linearPath({{-2, 0}, {2, 0}}))).floorFromBall(1);
}

glm::dquat aboutY(double angleRad) {
  return glm::angleAxis(angleRad, unitAxis(1));
}

std::string randomHills(Random& random) {
  return fmt::format("{}*sin({}*x + {}*y) + {}*cos({}*y)", random.between(0.05, 0.3), random.between(0.5, 3),
                     random.between(-1, 1), random.between(0.05, 0.2), random.between(0.5, 3));
}

/// How near the floor comes to the ball's centre, in the frame where the ball is the unit sphere, by brute
/// force.
double nearestFloor(const SurfacePath& path, double timeS, const glm::dquat& rotation,
                    const glm::dvec3& centreM) {
  constexpr int kReach = 60;
  const glm::dvec3 semiAxesM = path.semiAxesM(timeS);
  const double stepM = std::max({semiAxesM.x, semiAxesM.y, semiAxesM.z}) / kReach;
  double nearest = 9;
  for (int i = -kReach; i <= kReach; ++i) {
    for (int j = -kReach; j <= kReach; ++j) {
      const glm::dvec2 floorPoint = glm::dvec2(centreM) + stepM * glm::dvec2(i, j);
      nearest =
          std::min(nearest, glm::length(glm::conjugate(rotation) *
                                        (glm::dvec3(floorPoint, path.floor.heightM(floorPoint)) - centreM) /
                                        semiAxesM));
    }
  }
  return nearest;
}

}  // namespace

TEST(SurfaceRoll, TurnsByTheLengthOfTheCentresPathOverSlopesRidgesAndSteps) {
  EXPECT_TRUE(sameRotation(turnAcross("3*x"), aboutY(4 * std::sqrt(10)), 1e-6));
  EXPECT_TRUE(sameRotation(turnAcross("abs(x)"), aboutY(4 * std::sqrt(2)), 1e-3));
  EXPECT_TRUE(sameRotation(turnAcross("-abs(x)"), aboutY(4 * std::sqrt(2) - 2 + kQuarter), 5e-3));
  for (const char* step : {"x > 0 ? 0.5 : 0", "x > 0 ? 0 : 0.5"})
    EXPECT_TRUE(sameRotation(turnAcross(step), aboutY(4 - std::sqrt(0.75) + kPi / 3), 5e-3)) << step;
}

TEST(SurfaceRoll, InAGrooveItRollsOnTheLineBetweenItsContacts) {
  EXPECT_TRUE(sameRotation(turnAcross("abs(y)"), aboutY(4 * std::sqrt(2)), 1e-6));
  EXPECT_TRUE(sameRotation(turnAcross("y^2"), aboutY(8), 1e-6));
  EXPECT_TRUE(sameRotation(turnAcross("abs(y - 1e-7)"), aboutY(4 * std::sqrt(2)), 1e-3));
}

TEST(SurfaceRoll, OnALevelFloorASphereAgreesWithTheSeries) {
  Random random(1);
  const Track position = randomPath(random, 4, 3);
  const double endS = position.keys().back().timeS;
  const RollState series = advanceRoll({position, Track({0.8, 0, 0})}, {}, endS);
  EXPECT_TRUE(sameRotation(rolled(pathOver("2", position, 0.4, glm::dvec3(2)), endS).floorFromBall(endS),
                           series.floorFromBall, 1e-6));
}

TEST(SurfaceRoll, AnEllipsoidTurnsOnceInItsPerimeter) {
  const double perimeterM = 8 * std::comp_ellint_2(std::sqrt(0.75));
  const SurfacePath path = pathOver("0", linearPath({{0, 0}, {perimeterM, 0}}), 1, {2, 1, 1});
  const SurfaceRoll roll = rolled(path);
  EXPECT_TRUE(sameRotation(roll.floorFromBall(0.25), aboutY(kQuarter), 1e-6));
  EXPECT_NEAR(restOf(path, 0.25, roll.floorFromBall(0.25)).centreM.z, 2, 1e-9);
  EXPECT_TRUE(sameRotation(roll.floorFromBall(1), kNoRotation, 1e-6));
}

TEST(SurfaceRoll, RandomBallsOnRandomHillsNeitherSlipNorSinkNorFloat) {
  Random random(2);
  for (int round = 0; round < 10; ++round) {
    const glm::dvec3 shape = round % 2 == 0 ? glm::dvec3(1) : 1.0 + random.vector(0.3);
    const SurfacePath path =
        pathOver(randomHills(random), randomPath(random, 3, 2), random.between(0.3, 0.9), shape);
    const double endS = path.path.positionM.keys().back().timeS;
    const SurfaceRoll roll = rolled(path, endS);
    for (int i = 0; i < 8; ++i) {
      const double timeS = random.between(0.01, endS - 0.01);
      const glm::dquat rotation = roll.floorFromBall(timeS);
      const Contact contact = restOf(path, timeS, rotation);
      const double nearest = nearestFloor(path, timeS, rotation, contact.centreM);
      ASSERT_GT(nearest, 1 - 1e-7) << round;
      ASSERT_LT(nearest, 1 + 2e-3) << round;

      // The bit of the ball that touches, a moment before and after.
      constexpr double kMomentS = 1e-5;
      const auto skinAt = [&](double whenS) {
        const glm::dquat then = roll.floorFromBall(whenS);
        return restOf(path, whenS, then).centreM +
               then * glm::conjugate(rotation) * (contact.pointM - contact.centreM);
      };
      ASSERT_LT(glm::distance(skinAt(timeS + kMomentS), skinAt(timeS - kMomentS)) / (2 * kMomentS), 1e-4)
          << round;
    }
  }
}

TEST(SurfaceRoll, ItFindsBumpsFarSmallerThanItself) {
  for (const char* surface : {"0.02*sin(60*x)", "0.3*exp(-(x/0.05)^2)", "0.3*cos(4*x)"}) {
    const SurfacePath path = pathOver(surface, linearPath({{-1, 0}, {1, 0}}));
    for (int i = 0; i <= 20; ++i) {
      const glm::dvec3 centreM = restOf(path, i / 20.0, kNoRotation).centreM;
      double nearestM = 9;
      for (int j = -2000; j <= 2000; ++j) {
        const glm::dvec2 floorPoint(centreM.x + j / 2000.0, 0);
        nearestM = std::min(nearestM, glm::distance(centreM, {floorPoint, path.floor.heightM(floorPoint)}));
      }
      ASSERT_NEAR(nearestM, 1, 1e-4) << surface;
    }
  }
}

TEST(SurfaceRoll, AnEllipsoidAskewInAGrooveStaysWithinTheBudget) {
  const SurfacePath path = pathOver("abs(y - x/2)", linearPath({{0, 0}, {20, 10}}), 1, {1.3, 1, 0.7});
  EXPECT_EQ(refusalOf([&] { rolled(path); }), "accepted");
}

TEST(SurfaceRoll, WhatCannotBeRolledIsRefusedWithThePlace) {
  EXPECT_THAT(refusalOf([] { turnAcross("sqrt(-x)"); }),
              testing::ContainsRegex("undefined under the ball.*at x = 0\\."));
  for (const char* cliff : {"x > 0.5 ? 3 : 0", "x > 0.5 ? 0 : 3"})
    EXPECT_THAT(refusalOf([&] { turnAcross(cliff); }), HasSubstr("cannot roll at x = 0.5"));
  EXPECT_THAT(refusalOf([] {
                rolled(pathOver("sin(x)", linearPath({{0, 0}, {1e5, 0}}), 0.01));
              }),
              HasSubstr("budget"));
  EXPECT_NEAR(HeightField("sin(x)/x").heightM({0, 0}), 1, 1e-9);
}

TEST(SurfaceRoll, OverHollowsThatOnlyJustFailToFitItTurnsByItsCentresPath) {
  for (const double depthM : {0.12, 0.14, 0.16, 0.3}) {
    const SurfacePath path =
        pathOver(fmt::format("{}*cos(3*x)", depthM), linearPath({{0, 0}, {2 * kPi / 3, 0}}));
    // The centre runs parallel to the floor, from the crest until it is over the middle of the hollow.
    double halfM = 0;
    glm::dvec2 last(0, depthM + 1);
    for (int i = 1; last.x < kPi / 3; ++i) {
      const double x = i * 5e-6;
      const glm::dvec2 centre = glm::dvec2(x, depthM * std::cos(3 * x)) +
                                glm::normalize(glm::dvec2(3 * depthM * std::sin(3 * x), 1));
      halfM += glm::distance(std::exchange(last, centre), centre);
    }
    EXPECT_TRUE(sameRotation(rolled(path).floorFromBall(1), aboutY(2 * halfM), 2e-3)) << depthM;
  }
}

}  // namespace ballrig
