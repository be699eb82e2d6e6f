#include <complex>

#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

TEST(PivotLesson, EachOrderOfTheStepsEndsWhereComplexNumbersSay) {
  using Point = std::complex<double>;
  const Point c(2, 1);
  const Point p(1, 0.25);
  const Point turn = std::polar(1.0, kPi / 4);
  for (const auto& order :
       {std::pair("origin-rotate-back", turn * (c - p) + p),
        std::pair("back-rotate-origin", turn * (c + p) - p), std::pair("rotate-origin-back", turn * c),
        std::pair("origin-back-rotate", turn * c)}) {
    const auto take = presetTake("about-corner", {{"steps", order.first}});
    EXPECT_LT(std::abs(Point(take->column("x", 6), take->column("y", 6)) - order.second), 1e-12)
        << order.first;
    EXPECT_LT(std::abs(Point(take->column("left_x", 6), take->column("left_y", 6)) - turn * c), 1e-12);
    const std::vector<MatrixTerm> terms = take->at(1)->part<WithFormula>()->formula({});
    EXPECT_TRUE(near((terms[0].matrix * terms[1].matrix * terms[2].matrix)[2], terms[3].matrix[2]));
    EXPECT_EQ(wordsOf(paneOf(*take, 6, Side::Right)).find("Wrong order") == std::string::npos,
              order.second == turn * (c - p) + p);
  }
}

TEST(PivotLesson, AThirdOfTheWayTheCentreIsOnTheOrigin) {
  const auto take = presetTake("about-centre");
  EXPECT_NEAR(std::hypot(take->column("x", 2), take->column("y", 2)), 0, 1e-12);
  EXPECT_NEAR(take->column("angle", 3), 30, 1e-12);
  EXPECT_NEAR(take->column("drift", 6), 0, 1e-12);
  EXPECT_EQ(sourceOf(R"({"lesson": "pivot", "duration": 0})").take->column("progress", 0), 3);
}

TEST(PivotLesson, ScreenAxesKeepTheNumbersAndTurnClockwiseWithNoMirror) {
  const auto usual = presetTake("about-centre");
  const auto screen = presetTake("screen-axes");
  EXPECT_EQ(screen->row(3.3), usual->row(3.3));
  const glm::dmat4 image =
      dynamic_cast<const RigidTake&>(*screen).nodesAt(6, Side::Right).back().parentFromNode;
  EXPECT_NEAR(std::atan2(image[0].y, image[0].x), glm::radians(-60.0), 1e-12);
  EXPECT_NEAR(image[3].y, -1, 1e-12);
  EXPECT_GT(glm::determinant(image), 0);
}

}  // namespace ballrig
