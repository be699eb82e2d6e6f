#include "support/checks.h"
#include "support/shell_driver.h"
#include "ui/viewport/touch_input.h"

namespace ballrig {

namespace {

class Touch : public WithShell {
 protected:
  void land(int finger, const glm::dvec2& pixel) {
    fingers.land(finger, pixel, 0);
    settle();
  }
  void slide(int finger, const glm::dvec2& pixel) {
    fingers.move(finger, pixel, 0);
    settle();
  }
  void lift(int finger) {
    fingers.lift(finger, 0);
    settle();
  }
  [[nodiscard]] double metrePx() const {
    return glm::distance(pixelOf(kUp * 0.01), pixelOf({0, 0, 0})) * 100;
  }

  TouchInput fingers{shell.input};
};

}  // namespace

TEST_P(Touch, TheBallStaysUnderOneFinger) {
  const glm::dvec2 to = ballPixel(1) + glm::dvec2(60, -20);
  land(7, ballPixel(1));
  slide(7, to);
  lift(7);
  EXPECT_LT(glm::distance(ballPixel(1), to), 6);
  EXPECT_TRUE(editor.preview.trail());
}

TEST_P(Touch, OneFingerScrubsAndATapPressesAButton) {
  land(1, rectOf("timeline").centre());
  slide(1, rectOf("timeline").centre() + glm::dvec2(100, 0));
  lift(1);
  EXPECT_GT(editor.timeS(), 2);
  fingers.land(2, rectOf("menu.file").centre(), 0);
  lift(2);
  EXPECT_TRUE(shows("command.open#menu"));
}

TEST_P(Touch, ASecondFingerTakesBackTheDragAndSpreadingThemZooms) {
  const glm::dvec2 ball = ballPixel(1);
  const double beforePx = metrePx();
  land(1, ball);
  slide(1, ball + glm::dvec2(20, 0));
  land(2, ball + glm::dvec2(120, 0));
  slide(1, ball + glm::dvec2(0, 0));
  slide(2, ball + glm::dvec2(140, 0));
  lift(2);
  slide(1, ball + glm::dvec2(50, 50));
  lift(1);
  EXPECT_FALSE(editor.preview.trail());
  EXPECT_NEAR(metrePx() / beforePx, 1.4, 0.05);
}

ON_BOTH_BACK_ENDS(Touch);

}  // namespace ballrig
