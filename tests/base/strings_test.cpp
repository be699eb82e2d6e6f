
#include "base/strings.h"
#include "support/checks.h"

namespace ballrig {

TEST(Strings, TheNearestNameForgivesSlips) {
  const std::vector<std::string> names{"fps", "radius", "euler_order", "texture"};
  EXPECT_EQ(nearestName("raduis", names), "radius");
  EXPECT_EQ(nearestName("radio", names), "radius");
  EXPECT_EQ(nearestName("FPS", names), "fps");
  EXPECT_EQ(nearestName("order", names), "euler_order");
}

TEST(Strings, NumbersAreWholeAndFinite) {
  EXPECT_EQ(parseNumber(" +1.5e1 "), 15);
  for (const char* text : {"", "1x", "nan", "inf", "1e999", "1 2", "+-5"})
    EXPECT_FALSE(parseNumber(text)) << text;
  EXPECT_EQ(fixed(-0.004, 2), "0.00");
}

}  // namespace ballrig
