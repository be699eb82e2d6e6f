#include "math/best_rotation.h"
#include "math/orientation_track.h"
#include "roll/rotation.h"
#include "support/checks.h"

namespace ballrig {

namespace {

/// At very uneven times, with linear and smooth segments mixed.
Track randomAngles(Random& random, double linearFraction) {
  std::vector<Keyframe> keys;
  keys.reserve(6);
  for (int i = 0; i < 6; ++i) {
    keys.push_back({i == 0 ? 0 : keys.back().timeS + std::exp(random.between(-3, 2)), random.vector(250),
                    random.between(0, 1) < linearFraction ? Interpolation::Linear : Interpolation::Smooth});
  }
  return Track(keys);
}

glm::dvec3 omegaBetween(const glm::dquat& from, const glm::dquat& to, double stepS) {
  return toRotationVector(to * glm::conjugate(from)) / stepS;
}

OrientationTrack turnAboutZ(double degrees) {
  return {Track({{0, {0, 0, 0}, Interpolation::Linear}, {1, {0, 0, degrees}}}), {}};
}

}  // namespace

TEST(OrientationTrack, TheSplineMeetsEachKeyWithOneAngularVelocity) {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const Track angles = randomAngles(random, 0.3);
    const EulerOrder order = EulerOrder::named(eulerOrderNames()[static_cast<std::size_t>(round % 6)]);
    const OrientationTrack track(angles, order);
    for (std::size_t i = 1; i + 1 < angles.keys().size(); ++i) {
      const Keyframe& key = angles.keys()[i];
      const auto at = [&](double shiftS) { return track.at(key.timeS + shiftS).rotation; };
      ASSERT_TRUE(sameRotation(at(0), fromEuler(order, glm::radians(key.value))));
      ASSERT_TRUE(sameRotation(at(-1e-12), at(0), 1e-7));
      if (key.interpolation == Interpolation::Linear &&
          angles.keys()[i - 1].interpolation == Interpolation::Linear)
        continue;
      ASSERT_TRUE(near(omegaBetween(at(-1e-7), at(0), 1e-7), omegaBetween(at(0), at(1e-7), 1e-7), 2e-3))
          << round << ' ' << i;
    }
  }
}

TEST(OrientationTrack, EveryMethodsAngularVelocityIsThatOfItsMotion) {
  Random random(5);
  const Track angles = randomAngles(random, 0.4);
  const OrientationTrack track(angles, {});
  for (int i = 0; i < 200; ++i) {
    const double timeS = random.between(0, angles.keys().back().timeS);
    const auto check = [&](const auto& spinAt) {
      EXPECT_TRUE(near(omegaBetween(spinAt(timeS - 1e-7).rotation, spinAt(timeS + 1e-7).rotation, 2e-7),
                       spinAt(timeS).omegaRadPerS, 1e-5));
    };
    check([&](double whenS) { return track.at(whenS); });
    for (const BlendMethod method :
         {BlendMethod::NormalisedLerp, BlendMethod::MatrixLerp, BlendMethod::LongWay})
      check([&](double whenS) { return track.blended(method, whenS).spin; });
  }
}

TEST(OrientationTrack, AboutOneAxisTheSplineIsTheTracksOwnCurve) {
  const Track angles({{0, {0, 0, 0}},
                      {0.3, {0, 40, 0}},
                      {2, {0, 170, 0}},
                      {2.5, {0, 170, 0}},
                      {4, {0, 20, 0}},
                      {4.2, {0, 60, 0}}});
  const OrientationTrack track(angles, {});
  for (int i = -5; i < 450; ++i)
    EXPECT_TRUE(sameRotation(track.at(i / 100.0).rotation,
                             glm::angleAxis(glm::radians(angles.valueAt(i / 100.0).y), unitAxis(1))))
        << i;
}

TEST(OrientationTrack, AFastLinearNeighbourDoesNotFlingASlowCurve) {
  const OrientationTrack track(
      Track({{0, {0, 0, 0}, Interpolation::Linear}, {0.01, {170, 0, 0}}, {10, {170, 0, 20}}}), {});
  for (int i = 1; i <= 1000; ++i)
    EXPECT_LT(angleBetweenRad(track.at(0.01 * i).rotation, track.at(0.01).rotation), glm::radians(25.0));
}

TEST(OrientationTrack, OnePoseSpeltTwoWaysStaysStillByEveryMethod) {
  const OrientationTrack track(Track({{0, {0, 100, 0}}, {1, {180, 80, 180}}, {2, {360, 100, 0}}}), {});
  const glm::dquat pose = glm::angleAxis(glm::radians(100.0), unitAxis(1));
  EXPECT_TRUE(sameRotation(track.at(0.4).rotation, pose));
  EXPECT_TRUE(sameRotation(track.blended(BlendMethod::LongWay, 1.5).spin.rotation, pose));
}

TEST(OrientationTrack, TheLerpsAreWhatMixingTheNumbersGives) {
  Random random(6);
  for (int i = 0; i < 100; ++i) {
    const glm::dvec3 fromDeg = random.vector(180);
    const glm::dvec3 toDeg = random.vector(180);
    const OrientationTrack track(Track({{0, fromDeg, Interpolation::Linear}, {1, toDeg}}), {});
    const glm::dquat a = fromEuler({}, glm::radians(fromDeg));
    const glm::dquat b = withSignOf(fromEuler({}, glm::radians(toDeg)), a);
    const double s = random.between(0, 1);
    EXPECT_TRUE(sameRotation(track.at(s).rotation, glm::slerp(a, b, s), 1e-6));
    EXPECT_TRUE(
        sameRotation(track.blended(BlendMethod::NormalisedLerp, s).spin.rotation, a * (1 - s) + b * s));
    EXPECT_TRUE(sameRotation(track.blended(BlendMethod::LongWay, s).spin.rotation, glm::mix(a, -b, s), 1e-6));
    const glm::dmat3 mixedUp = glm::mat3_cast(a) * (1 - s) + glm::mat3_cast(b) * s;
    for (int column = 0; column < 3; ++column)
      EXPECT_TRUE(near(track.blended(BlendMethod::MatrixLerp, s).matrix()[column], mixedUp[column]));
  }
  const Blend flattened = turnAboutZ(180).blended(BlendMethod::MatrixLerp, 0.5);
  EXPECT_NEAR(flattened.girth, 0, 1e-12);
  EXPECT_TRUE(std::isfinite(glm::length(flattened.spin.omegaRadPerS)));
}

TEST(Lock, TheRatesTurnTheBodyAboutTheLostAxisAndGrowAsTheSecant) {
  Random random(7);
  for (const std::string& name : eulerOrderNames()) {
    const EulerOrder order = EulerOrder::named(name);
    glm::dvec3 anglesRad = random.vector(3);
    const glm::dvec3 rates = ratesAboutWeakestAxis(order, anglesRad).value();
    EXPECT_TRUE(near(omegaBetween(fromEuler(order, anglesRad - 1e-6 * rates),
                                  fromEuler(order, anglesRad + 1e-6 * rates), 2e-6),
                     weakestAxis(order, anglesRad), 1e-6));
    EXPECT_NEAR(rates[order.inner], 1 / std::cos(anglesRad[order.middle]), 1e-9);
    EXPECT_TRUE(sameRotation(fromEuler(order, secondEuler(order, anglesRad)), fromEuler(order, anglesRad)));
    anglesRad[order.middle] = kQuarter;
    EXPECT_FALSE(ratesAboutWeakestAxis(order, anglesRad));
  }
}

TEST(MatrixCheck, NamesWhatIsWrongAndFindsTheNearestRotation) {
  const auto fault = [](const glm::dmat3& matrix) {
    return english()(whyNotRotation(matrix).value_or(Message{"none"}));
  };
  EXPECT_EQ(fault({0.71, 0.71, 0, -0.71, 0.71, 0, 0, 0, 1}), "none");
  EXPECT_THAT(fault({1, 0, 0, 0, 2, 0, 0, 0, 1}), HasSubstr("column 2 has length 2.000"));
  EXPECT_THAT(fault({1, 0, 0, 0.6, 0.8, 0, 0, 0, 1}), HasSubstr("53.1°"));
  EXPECT_THAT(fault({1, 0, 0, 0, 1, 0, 0, 0, -1}), HasSubstr("mirrors"));
  const glm::dquat turn = Random(8).rotation();
  EXPECT_TRUE(sameRotation(
      nearestRotation(glm::mat3_cast(turn) * glm::dmat3(30, 1, 0, 1, 2, 0, 0, 0, 0.1)).value(), turn));
  EXPECT_FALSE(nearestRotation(glm::dmat3(0)));
  EXPECT_FALSE(nearestRotation(glm::dmat3(-1)));
}

}  // namespace ballrig
