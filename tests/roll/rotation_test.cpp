#include "roll/rotation.h"

#include "roll/euler.h"
#include "support/geometry.h"

namespace ballrig {

namespace {

/// Those where formulas tend to fail, and then some at random.
std::vector<glm::dquat> awkwardRotations() {
  std::vector<glm::dquat> all{kNoRotation, -kNoRotation, {0.5, 0.5, 0.5, 0.5}, {0.5, -0.5, 0.5, -0.5}};
  for (int axis = 0; axis < 3; ++axis) {
    for (const double angleRad :
         {1e-300, 1e-9, kQuarter, -kQuarter, kQuarter - 1e-9, kPi - 1e-9, kPi, 2 * kPi}) {
      all.push_back(glm::angleAxis(angleRad, unitAxis(axis)));
    }
  }
  Random random(1);
  for (int i = 0; i < 200; ++i) all.push_back(random.rotation());
  return all;
}

glm::dmat3 turnMatrix(int axis, double angleRad) {
  const int next = (axis + 1) % 3;
  const int last = (axis + 2) % 3;
  glm::dmat3 matrix(1);
  matrix[next][next] = matrix[last][last] = std::cos(angleRad);
  matrix[next][last] = std::sin(angleRad);
  matrix[last][next] = -std::sin(angleRad);
  return matrix;
}

}  // namespace

TEST(Rotation, AxisAndAngleGoThereAndBack) {
  for (const glm::dquat& q : awkwardRotations()) {
    const AxisAngle turn = toAxisAngle(q);
    EXPECT_NEAR(glm::length(turn.axis), 1, 1e-12);
    EXPECT_LE(turn.angleRad, kPi);
    EXPECT_TRUE(sameRotation(fromRotationVector(turn.axis * turn.angleRad), q));
  }
}

TEST(Rotation, NoTurnStillHasAnAxis) {
  for (const double w : {1.0, -1.0, 1.0000001}) {
    const AxisAngle turn = toAxisAngle({w, 0, 0, 0});
    EXPECT_EQ(turn.angleRad, 0);
    EXPECT_EQ(glm::length(turn.axis), 1);
  }
}

TEST(Rotation, SlerpTakesTheShortWay) {
  EXPECT_TRUE(sameRotation(slerpShort(glm::normalize(glm::dquat(-1, 0, 0, 1)), kNoRotation, 0.5),
                           {0.923880, 0, 0, -0.382683}, 1e-4));
}

TEST(Rotation, SlerpOfARotationWithItselfIsThatRotation) {
  for (const glm::dquat& q : awkwardRotations()) {
    EXPECT_TRUE(sameRotation(slerpShort(q, q, 0.3), q));
    EXPECT_TRUE(sameRotation(slerpShort(q, -q, 0.3), q));
  }
}

TEST(Euler, TheFirstLetterTurnsFirstAboutFixedAxes) {
  Random random(2);
  for (const std::string& name : eulerOrderNames()) {
    const glm::dvec3 anglesRad = random.vector(7);
    glm::dmat3 product(1);
    for (const char letter : name) product = turnMatrix(letter - 'X', anglesRad[letter - 'X']) * product;
    EXPECT_TRUE(sameRotation(fromEuler(EulerOrder::named(name), anglesRad), glm::quat_cast(product))) << name;
  }
}

TEST(Euler, AnglesGoThereAndBackInEveryOrder) {
  Random random(3);
  for (const std::string& name : eulerOrderNames()) {
    const EulerOrder order = EulerOrder::named(name);
    for (const glm::dquat& q : awkwardRotations()) {
      EXPECT_TRUE(sameRotation(fromEuler(order, nearestEuler(order, q, random.vector(20))), q, 1e-7)) << name;
      const glm::dvec3 anglesRad = random.vector(20);
      EXPECT_TRUE(
          near(nearestEuler(order, fromEuler(order, anglesRad), anglesRad + random.vector(0.3)), anglesRad))
          << name;
    }
  }
}

TEST(Euler, AnglesStayNearThePreviousOnes) {
  const auto readBack = [](const glm::dvec3& degrees, const glm::dvec3& previousDeg) {
    return glm::degrees(nearestEuler({}, fromEuler({}, glm::radians(degrees)), glm::radians(previousDeg)));
  };
  EXPECT_TRUE(near(readBack({369.89, 0, 0}, {0.23, 0, 0}), {9.89, 0, 0}));
  EXPECT_TRUE(near(readBack({0, 100, 0}, {0, 99, 0}), {0, 100, 0}));
}

TEST(Euler, ThePoleIsFiniteAndKeepsTheOuterAngle) {
  EXPECT_TRUE(
      near(nearestEuler({}, {std::sqrt(0.5), 0, std::sqrt(0.5), 0}, glm::dvec3(0)), {0, kQuarter, 0}));
  for (const std::string& name : eulerOrderNames()) {
    const EulerOrder order = EulerOrder::named(name);
    for (const double poleRad : {kQuarter, -kQuarter}) {
      glm::dvec3 anglesRad(0.3, -0.8, 2.1);
      anglesRad[order.middle] = poleRad;
      EXPECT_TRUE(near(nearestEuler(order, fromEuler(order, anglesRad), anglesRad), anglesRad)) << name;
    }
  }
}

TEST(Euler, LockDistanceIsTheAngleBetweenTheInnerAndOuterAxes) {
  Random random(4);
  for (const std::string& name : eulerOrderNames()) {
    const EulerOrder order = EulerOrder::named(name);
    const glm::dvec3 anglesRad = random.vector(20);
    const double cosine =
        glm::dot(fromEuler(order, anglesRad) * unitAxis(order.inner), unitAxis(order.outer));
    EXPECT_NEAR(lockDistanceRad(order, anglesRad), std::acos(std::abs(cosine)), 1e-9) << name;
  }
}

TEST(Euler, AngularVelocityIsTheRateOfTheRotation) {
  Random random(5);
  for (const std::string& name : eulerOrderNames()) {
    const EulerOrder order = EulerOrder::named(name);
    const glm::dvec3 anglesRad = random.vector(4);
    const glm::dvec3 rates = random.vector(2);
    const glm::dquat turn = fromEuler(order, anglesRad + 1e-6 * rates) *
                            glm::conjugate(fromEuler(order, anglesRad - 1e-6 * rates));
    EXPECT_TRUE(
        near(angularVelocity(order, anglesRad, rates), glm::dvec3(turn.x, turn.y, turn.z) / 1e-6, 1e-7))
        << name;
  }
}

}  // namespace ballrig
