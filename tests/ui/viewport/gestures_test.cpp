#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Gestures : public WithShell {
 protected:
  /// A position on the ruler, as a fraction of its width.
  [[nodiscard]] glm::dvec2 ruler(double fraction) const {
    return rectOf("timeline").min + glm::dvec2(fraction * rectOf("timeline").size.x, 8);
  }
};

TEST_P(Gestures, TheOpeningBallSpansAboutAQuarterOfItsPaneAtAnySize) {
  for (const glm::dvec2& size :
       {glm::dvec2(1024, 768), glm::dvec2(1280, 720), glm::dvec2(1920, 1080), glm::dvec2(3840, 2160)}) {
    resize(size);
    const Projection& projection = shell.stage().panes.at(0).projection;
    const Sphere ball = editor.snapshot().subject();
    EXPECT_NEAR(2 * ball.radiusM / projection.pixelM(ball.centre) / projection.pane().size.x, 0.26, 0.03)
        << size.x;
  }
}

TEST_P(Gestures, EitherPanesBallDrags) {
  for (const std::size_t pane : {0U, 1U}) {
    const glm::dvec2 start = ballPixel(pane);
    drag(start, start + glm::dvec2(60, 20));
    EXPECT_LT(glm::distance(ballPixel(pane), start + glm::dvec2(60, 20)), 6);
  }
}

TEST_P(Gestures, AReleaseOverAPanelEndsTheDrag) {
  drag(ballPixel(1), rectOf("parameter.euler_order#ZYX").centre());
  const glm::dvec3 released = shown().pose.position;
  moveTo({600, 300});
  EXPECT_EQ(shown().pose.position, released);
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Gestures, EscapeCancelsADragForGood) {
  const glm::dvec3 start = shown().pose.position;
  press('N');
  moveTo(ballPixel(0));
  button(true);
  moveTo(ballPixel(0) + 50.0);
  press(KeyCode::Escape);
  moveTo(ballPixel(0) + 80.0);
  button(false);
  EXPECT_EQ(shown().pose.position, start);
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Gestures, ASliderIsLiveIsOneStepAndNeverReachesTheScene) {
  const Camera camera = editor.camera();
  const glm::dvec3 start = shown().pose.position;
  moveTo(rectOf("parameter.radius#slider").centre());
  button(true);
  moveTo(ballPixel(1));
  moveTo(ballPixel(0));
  EXPECT_EQ(shown().pose.radiusM, 0.2);
  button(false);
  EXPECT_EQ(editor.camera(), camera);
  EXPECT_EQ(shown().pose.position, start);
  press('Z', {.ctrl = true});
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Gestures, APathKeyDragsOnTheFloorAsOneStep) {
  const Projection projection = shell.stage().panes.at(1).projection;
  const glm::dvec3 target = path().valueAt(3) + glm::dvec3(0.5, -1, 0);
  drag(projection.toPixel(path().valueAt(3)).value(), projection.toPixel(target).value());
  EXPECT_TRUE(near(path().valueAt(3), target, 0.05));
  press('Z', {.ctrl = true});
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Gestures, TheKeepButtonTurnsATrailIntoKeys) {
  EXPECT_FALSE(shows("command.keep_trail"));
  drag(ballPixel(0), ballPixel(0) + glm::dvec2(90, -40));
  const glm::dvec3 drawn = shown().pose.position;
  click("command.keep_trail");
  EXPECT_EQ(path().keys().back().value, drawn);
  EXPECT_FALSE(shows("command.keep_trail"));
}

TEST_P(Gestures, TogglingWhilePlayingLosesNeitherTimeNorCamera) {
  drag({50, 200}, {90, 210}, MouseButton::Right);
  const Camera camera = editor.camera();
  EXPECT_NE(camera.yawRad, Camera().yawRad);
  const double focalPx = shell.stage().panes.at(0).projection.focalPx();
  press(KeyCode::Space);
  const auto expectMode = [&, lastS = 0.0](Panes panes) mutable {
    EXPECT_EQ(editor.view.panes, panes);
    EXPECT_GT(editor.timeS(), std::exchange(lastS, editor.timeS()));
    EXPECT_EQ(editor.camera(), camera);
    EXPECT_EQ(shell.stage().panes.at(0).projection.focalPx(), focalPx);
  };
  auto check = expectMode;
  for (const auto& step :
       {std::pair('M', Panes::Left), std::pair('M', Panes::Right), std::pair('M', Panes::Both),
        std::pair('T', Panes::Left), std::pair('T', Panes::Right), std::pair('T', Panes::Left)}) {
    press(step.first);
    check(step.second);
  }
  click("mode.right");
  check(Panes::Right);
}

TEST_P(Gestures, ScrubbingSnapsToFramesUnlessShiftIsHeld) {
  drag(ruler(0.9), ruler(0.5));
  EXPECT_EQ(editor.timeS(), 2.5);
  drag(ruler(0.5), {-300, 100});
  EXPECT_EQ(editor.timeS(), 0);
  modifiers.shift = true;
  click(ruler(0.503));
  EXPECT_GT(editor.timeS(), 2.5);
  EXPECT_LT(editor.timeS(), 2.5 + 1.0 / 30);
}

TEST_P(Gestures, AScrubHoldsAPlayingSceneAndThenLetsItGoOn) {
  press(KeyCode::Space);
  moveTo(ruler(0.5));
  button(true);
  press('T');
  wait(0.5);
  EXPECT_EQ(editor.timeS(), 2.5);
  EXPECT_EQ(editor.view.panes, Panes::Left);
  button(false);
  EXPECT_GT(editor.timeS(), 2.5);
}

TEST_P(Gestures, APausedShellAsksForNoFramesEvenWithATooltipOrAFieldOpen) {
  click("parameter.expression_z");
  moveTo(rectOf("command.follow").centre());
  wait(1);
  EXPECT_EQ(shell.nextFrameInS(), std::nullopt);
  click("command.play");
  wait(1);
  EXPECT_EQ(shell.nextFrameInS(), 0);
}

TEST_P(Gestures, AWindowWithNoAreaDividesByNothing) {
  const Camera camera = editor.camera();
  resize({0, 0});
  wait(0.2);
  EXPECT_EQ(shell.nextFrameInS(), std::nullopt);
  EXPECT_TRUE(std::isfinite(ballPixel(0).x + ballPixel(1).y));
  EXPECT_EQ(editor.camera(), camera);
}

ON_BOTH_BACK_ENDS(Gestures);

}  // namespace ballrig
