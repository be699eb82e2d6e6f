#include "ui/timeline/time_axis.h"

#include "support/checks.h"

namespace ballrig {

TEST(TimeAxis, ALongPlotIsShortAndKeepsItsPeak) {
  std::vector<float> values(1'000'000, 1);
  values[123'457] = 170;
  const auto points = TimeAxis{{1000, 999.999}, {0, 999.999}, 0, 800}.plot(values, 1000);
  EXPECT_LE(points.size(), 800U);
  const glm::dvec2 peak = std::ranges::max(points, {}, [](const glm::dvec2& point) { return point.y; });
  EXPECT_NEAR(peak.x, 800 * 0.123457, 0.01);
  EXPECT_EQ(peak.y, 170);
}

TEST(TimeAxis, TicksFallOnRoundFrames) {
  EXPECT_EQ((TimeAxis{{30, 5}, {0, 5}, 0, 750}.frameStep(48)), 10U);
  EXPECT_EQ((TimeAxis{{30, 3600}, {0, 3600}, 0, 750}.frameStep(72)), 20'000U);
  EXPECT_EQ((TimeAxis{{30, 0}, TimeAxis::wholeOf({30, 0}), 0, 750}.frameStep(48)), 1U);
}

}  // namespace ballrig
