#include "math/stroke.h"

#include "math/ray.h"
#include "support/checks.h"

namespace ballrig {

namespace {

/// A pixel, when a ball of radius 1 is 120 of them across.
constexpr double kPixelM = 1.0 / 60;
constexpr FitTolerance kTolerance{0.01, 0.08};

/// As a pointer reports it: whole pixels, at times that waver.
Stroke drawn(const std::function<glm::dvec3(double)>& hand, double lengthS, double reportsPerS) {
  Random random(1);
  Stroke stroke(hand(0));
  for (int i = 1; i <= lengthS * reportsPerS; ++i) {
    const double timeS = i / reportsPerS;
    stroke.add(timeS + random.between(0, 0.008), glm::round(hand(timeS) / kPixelM) * kPixelM, kPixelM);
  }
  return stroke;
}

double farthestFrom(const std::vector<glm::dvec3>& points, const std::vector<glm::dvec3>& line) {
  double farthestM = 0;
  for (const glm::dvec3& point : points) {
    double nearestM = 1e9;
    for (std::size_t i = 1; i < line.size(); ++i)
      nearestM = std::min(nearestM, distanceToSegment(point, line[i - 1], line[i]));
    farthestM = std::max(farthestM, nearestM);
  }
  return farthestM;
}

/// Checks the fit both ways, and returns how many keys it took.
std::size_t keysFor(const Stroke& stroke) {
  const Track track(fitKeys(stroke.points(), kTolerance));
  std::vector<glm::dvec3> line;
  std::vector<glm::dvec3> curve{track.valueAt(0)};
  for (const TimedPoint& point : stroke.points()) line.push_back(point.position);
  for (std::size_t k = 1; k < track.keys().size(); ++k) {
    for (int i = 1; i <= 100; ++i)
      curve.push_back(track.valueAt(glm::mix(track.keys()[k - 1].timeS, track.keys()[k].timeS, i / 100.0)));
  }
  EXPECT_LE(farthestFrom(line, curve), kTolerance.distanceM);
  EXPECT_LE(farthestFrom(curve, line), kTolerance.distanceM);
  EXPECT_EQ(track.keys().back().timeS, stroke.tip().timeS);
  EXPECT_EQ(track.keys().back().value, stroke.tip().position);
  return track.keys().size();
}

glm::dvec3 circle(double timeS) {
  return {2 * std::sin(2 * timeS), 2 - 2 * std::cos(2 * timeS), 0};
}

}  // namespace

TEST(Stroke, StaysWithinAPixelOfThePointerAndEndsOnIt) {
  Random random(2);
  Stroke stroke(glm::dvec3(0));
  std::vector<glm::dvec3> reported{glm::dvec3(0)};
  for (int i = 1; i < 300; ++i) {
    reported.push_back(reported.back() + random.level(4 * kPixelM));
    stroke.add(i * 0.01, reported.back(), kPixelM);
    ASSERT_EQ(stroke.tip().position, reported.back());
  }
  for (std::size_t i = 0; i < reported.size(); ++i)
    EXPECT_TRUE(near(stroke.points()[i].position, reported[i], 1.001 * kPixelM));
}

TEST(KeyFit, ACircleTakesAFewKeysAtAnyReportRate) {
  for (const double reportsPerS : {60.0, 125.0, 1000.0})
    EXPECT_LE(keysFor(drawn(circle, kPi, reportsPerS)), 9U) << reportsPerS;
}

TEST(KeyFit, ASlantingLineTakesNoKeyForItsStairs) {
  EXPECT_LE(keysFor(drawn([](double t) { return glm::dvec3(t, 0.37 * t, 0); }, 3, 125)), 3U);
}

TEST(KeyFit, KeepsTheTimingAndItsPauses) {
  const auto hand = [](double t) { return glm::dvec3(std::min(t, 1.0) + 3 * std::max(t - 2, 0.0), 0, 0); };
  const Track track(fitKeys(drawn(hand, 3, 125).points(), kTolerance));
  EXPECT_LE(track.keys().size(), 6U);
  for (int i = 0; i <= 60; ++i) {
    const double timeS = i / 20.0;
    EXPECT_GE(track.valueAt(timeS).x, hand(timeS - 0.1).x - 0.02) << timeS;
    EXPECT_LE(track.valueAt(timeS).x, hand(timeS + 0.1).x + 0.02) << timeS;
  }
}

TEST(KeyFit, HoldsItsToleranceOnScribblesAndFlicks) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Track scribble = randomPath(random, 4, 3);
    keysFor(drawn([&](double t) { return scribble.valueAt(t); }, scribble.keys().back().timeS,
                  round % 2 == 0 ? 125 : 8));
  }
}

}  // namespace ballrig
