#include "editor/jobs/row_samples.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

TEST(RowSamples, ComeEndsFirstThenHalvesAndStartAgainForAnotherTake) {
  const auto take = presetTake("one-axis");
  const std::vector<double> timesS{0, 1, 2, 3, 4};
  RowSamples samples;
  for (const std::size_t next : {4U, 0U, 2U, 3U, 1U}) {
    samples.refine(take, timesS, {});
    EXPECT_EQ(samples.rows()[next], take->row(timesS[next]));
    EXPECT_EQ(samples.complete(), next == 1);
  }
  samples.refine(take, timesS, {});
  EXPECT_TRUE(samples.complete());
  samples.refine(presetTake("diagonal"), timesS, {});
  EXPECT_THAT(samples.rows()[1], testing::IsEmpty());
}

}  // namespace ballrig
