#include "motion/rolling/route_home.h"

#include <random>

#include <gtest/gtest.h>
#include <glm/gtc/matrix_transform.hpp>

#include "roll/rotation.h"

namespace ballrig {

namespace {

/// Rolls by matrices in short steps, with none of the program's own rolling.
glm::dquat turnAfter(const RolledBall& ball, const Route& route) {
  glm::dmat4 turn = glm::mat4_cast(ball.turn);
  glm::dvec3 place = ball.placeRadii;
  for (const glm::dvec3& corner : route) {
    const glm::dvec3 step = (corner - std::exchange(place, corner)) / 10.0;
    for (int i = 0; i < 10; ++i)
      turn = glm::rotate(glm::dmat4(1), glm::length(step), glm::dvec3(-step.y, step.x, 0)) * turn;
  }
  return glm::quat_cast(turn);
}

}  // namespace

TEST(RouteHome, TwoHalfTurnsTurnTheBallByTwiceTheChangeOfHeading) {
  for (const double headingRad : {0.3, 1.0, kPi / 2, -2.0}) {
    const glm::dvec3 first(kPi, 0, 0);
    const Route route{first, first + kPi * glm::dvec3(std::cos(headingRad), std::sin(headingRad), 0)};
    EXPECT_NEAR(missRad({}, route, glm::angleAxis(2 * headingRad, kUp)), 0, 1e-7);
  }
}

TEST(RouteHome, ItWorksFromAnyPlaceAndPose) {
  std::mt19937 random(27);
  std::normal_distribution<double> normal;
  std::uniform_real_distribution<double> even(-1, 1);
  for (int trial = 0; trial < 120; ++trial) {
    const RolledBall ball{
        {4 * even(random), 2.5 * even(random), 0},
        glm::normalize(glm::dquat{normal(random), normal(random), normal(random), normal(random)})};
    const glm::dquat wanted = glm::angleAxis(kPi * even(random), kUp);
    const Route route = routeHome(ball, wanted);
    ASSERT_FALSE(route.empty()) << trial;
    EXPECT_LE(route.size(), 6U) << trial;
    EXPECT_EQ(route.back(), glm::dvec3(0));
    EXPECT_LT(glm::degrees(angleBetweenRad(turnAfter(ball, route), wanted)), 2.001) << trial;
    for (const glm::dvec3& corner : route)
      EXPECT_TRUE(std::abs(corner.x) < kPi + 1e-9 && std::abs(corner.y) < kPi / 2 + 1e-9) << trial;
  }
}

TEST(RouteHome, AHalfTurnNeedsOnlyQuarterTurnsAlongXAndY) {
  const glm::dquat wanted = glm::angleAxis(kPi, kUp);
  const Route route = routeHome({}, wanted);
  EXPECT_EQ(route.size(), 5U);
  EXPECT_LT(angleBetweenRad(turnAfter({}, route), wanted), 1e-6);
  glm::dvec3 place(0);
  for (const glm::dvec3& corner : route) {
    const glm::dvec3 move = corner - std::exchange(place, corner);
    EXPECT_EQ(move.x * move.y, 0);
    EXPECT_NEAR(std::remainder(glm::length(move), kPi / 2), 0, 1e-9);
  }
}

TEST(RouteHome, AMoveEndsWhereTheHeadingChanges) {
  EXPECT_EQ(countMoves({{0, 0, 0}, {0, 0, 0}}), 0U);
  EXPECT_EQ(countMoves({{0, 0, 0}, {1, 0, 0}, {1, 0, 0}, {3, 0, 0}}), 1U);
  EXPECT_EQ(countMoves({{0, 0, 0}, {2, 0, 0}, {1, 0, 0}, {2, 1, 0}}), 3U);
}

}  // namespace ballrig
