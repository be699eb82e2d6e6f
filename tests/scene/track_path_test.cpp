#include "scene/track_path.h"

#include "support/checks.h"

namespace ballrig {

TEST(TrackPath, ALongTrackIsDrawnWithFewPointsYetTrulyNearThePlayhead) {
  Random random(1);
  std::vector<Keyframe> keys(100'000);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const double timeS = static_cast<double>(i) / 100;
    keys[i] = {timeS, glm::dvec3(6 * std::sin(timeS), 4 * std::sin(timeS / 1.7), 0) + random.level(0.002),
               Interpolation::Linear};
  }
  const Track track(keys);
  Scene scene;
  TrackPath("position", track).addTo(scene, 500, {}, {});
  const std::vector<glm::dvec3>& line = scene.lines.at(0).points;
  EXPECT_LT(line.size(), 3000U);
  EXPECT_EQ(line.front(), keys.front().value);
  EXPECT_EQ(line.back(), keys.back().value);
  for (int i = -20; i <= 20; ++i) {
    double nearestM = 1;
    for (std::size_t k = 1; k < line.size(); ++k)
      nearestM = std::min(nearestM, distanceToSegment(track.valueAt(500 + i / 10.0), line[k - 1], line[k]));
    EXPECT_LT(nearestM, 0.02);
  }
}

TEST(TrackPath, HasATickAtEachFrame) {
  Scene scene;
  TrackPath("position", linearPath({{0, 0}, {1, 0}, {4, 0}})).addTicks(scene, 0, {2, 2});
  EXPECT_THAT(scene.lines.at(0).points,
              testing::ElementsAre(glm::dvec3(0), glm::dvec3(0.5, 0, 0), glm::dvec3(1, 0, 0),
                                   glm::dvec3(2.5, 0, 0), glm::dvec3(4, 0, 0)));
}

}  // namespace ballrig
