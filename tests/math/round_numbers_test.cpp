#include "math/round_numbers.h"
#include "support/checks.h"

namespace ballrig {

TEST(RoundNumbers, AreTheNeighboursInTheRowOfOneTwoFive) {
  const std::vector row{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1,  0.2,
                        0.5,   1.0,   2.0,   5.0,  10.0, 20.0, 50.0, 100.0};
  for (std::size_t i = 1; i < row.size(); ++i) {
    for (const double fraction : {0.01, 0.5, 0.99}) {
      EXPECT_DOUBLE_EQ(roundBelow(glm::mix(row[i - 1], row[i], fraction)), row[i - 1]);
      EXPECT_DOUBLE_EQ(roundAbove(glm::mix(row[i - 1], row[i], fraction)), row[i]);
    }
    EXPECT_DOUBLE_EQ(roundBelow(row[i]), row[i]);
    EXPECT_DOUBLE_EQ(roundAbove(row[i]), row[i]);
  }
}

}  // namespace ballrig
