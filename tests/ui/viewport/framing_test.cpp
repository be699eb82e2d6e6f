#include "overlay/free_space.h"
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Framing : public WithShell {
 protected:
  void expectBallsInView() {
    for (const StagedPane& staged : shell.stage().panes) {
      const Disc ball = ballDiscs(staged).at(0);
      const Rect room = staged.projection.pane().grown(glm::dvec2(1 - ball.radiusPx));
      EXPECT_TRUE(room.contains(ball.centre)) << ball.centre.x << ", " << ball.centre.y;
    }
  }

  /// Returns the ball's radius in pixels once the camera rests. No frame on the way loses a ball.
  double resizeBall(double radiusM) {
    editor.edits.set("radius", Track({radiusM, 0, 0}));
    settlingFrames = 1;
    do {
      settle();
      expectBallsInView();
    } while (editor.cameraMotion.goal() && !HasFailure());
    return ballDiscs(pane()).at(0).radiusPx;
  }

  [[nodiscard]] bool showsGhost() const {
    return std::ranges::count(pane().scene.nodes, "Ghost", &Node::name) > 0;
  }
};

TEST_P(Framing, AShortDragLeavesTheCameraStill) {
  const Camera before = editor.camera();
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(120, -30));
  wait(1);
  EXPECT_EQ(editor.camera(), before);
}

TEST_P(Framing, NoDragLosesABallAndADiscardedOneGivesTheViewBack) {
  const Camera before = editor.camera();
  settlingFrames = 1;
  for (int turn = 0; turn < 8; ++turn) {
    const glm::dvec2 from = ballPixel(1);
    const glm::dvec2 way(std::cos(turn * kPi / 4), std::sin(turn * kPi / 4));
    moveTo(from);
    button(true);
    for (const double reachPx : {40, 340, 900, -500}) {
      moveTo(from + reachPx * way);
      expectBallsInView();
    }
    button(false);
    wait(1);
    expectBallsInView();
    for (const StagedPane& staged : shell.stage().panes) {
      for (const char* name : {"command.keep_trail", "command.discard_trail"})
        EXPECT_FALSE(ballDiscs(staged).at(0).overlaps(rectOf(name))) << turn;
    }
    press(KeyCode::Escape);
    wait(1.5);
    EXPECT_EQ(editor.camera(), before) << turn;
  }
}

TEST_P(Framing, AnyRadiusKeepsBothBallsInViewAllAlongTheRouteAndUndoGivesTheViewBack) {
  for (const glm::dvec2 windowPx : {glm::dvec2(1280, 720), glm::dvec2(390, 844)}) {
    resize(windowPx);
    open("opening");
    const Camera before = editor.camera();
    const double firstPx = ballDiscs(pane()).at(0).radiusPx;
    for (const double radiusM : {2.0, 1000.0, 0.001, 3.0, 0.05}) {
      SCOPED_TRACE(radiusM);
      const double radiusPx = resizeBall(radiusM);
      EXPECT_TRUE(radiusM > 1 ? radiusPx > 1.2 * firstPx : radiusPx < 0.5 * firstPx && radiusPx > 3)
          << radiusPx;
      for (const double timeS : {1.0, 3.0, 4.0, 0.0}) {
        editor.seek(timeS);
        settle();
        expectBallsInView();
      }
    }
    while (editor.edits.history.canUndo()) press('Z', {.ctrl = true});
    wait(3);
    EXPECT_LT(glm::distance(editor.camera().eye(), before.eye()), 1e-9);
  }
}

TEST_P(Framing, ARadiusThatFitsLeavesTheUsersCameraAloneAndALargerOneKeepsItsDirection) {
  const Camera own = editor.camera().orbited({90, 40}).magnified(0.4);
  editor.view.camera = own;
  settle();
  for (const double radiusM : {0.6, 1.5}) {
    resizeBall(radiusM);
    EXPECT_EQ(editor.camera(), own);
  }
  resizeBall(40);
  EXPECT_TRUE(near(editor.camera().worldFromView()[2], own.worldFromView()[2]));
  const Camera closer = editor.camera().magnified(5);
  editor.view.camera = closer;
  wait(1);
  EXPECT_EQ(editor.camera(), closer);
}

TEST_P(Framing, ARadiusKeepsAFollowedOrADraggedBallInView) {
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(200, -80));
  for (const double radiusM : {30.0, 0.01, 1.0}) resizeBall(radiusM);
  press(KeyCode::Escape);
  editor.view.follow = true;
  wait(1);
  for (const double radiusM : {500.0, 0.002}) EXPECT_GT(resizeBall(radiusM), 3);
}

TEST_P(Framing, TheInsetMakesWayForTheBall) {
  press('U');
  drag(ballPixel(1), pane().insetProjection(1).pane().centre());
  wait(1);
  EXPECT_FALSE(ballDiscs(pane()).at(0).overlaps(pane().insetProjection(1).pane()));
}

TEST_P(Framing, AKeptDragKeepsItsView) {
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(340, 0));
  wait(1);
  const Camera widened = editor.camera();
  press(KeyCode::Enter);
  wait(1);
  EXPECT_EQ(editor.camera(), widened);
}

TEST_P(Framing, KeepAndDiscardCoverNoControlEvenIfABallFillsThePanes) {
  editor.view.camera = editor.camera().closeTo(editor.snapshot().subject(), 1.6);
  settle();
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(6, 0));
  EXPECT_NEAR(rectOf("command.keep_trail").max().y, shell.stage().area.max().y - 6, 1);
  click("command.discard_trail");
  EXPECT_FALSE(editor.preview.trail());
}

TEST_P(Framing, ADragLeavesMarksAndACurveOfItsErrorAsItGoes) {
  moveTo(ballPixel(0));
  button(true);
  const glm::dvec2 from = ballPixel(0);
  for (int i = 1; i <= 3; ++i) {
    moveTo(from + glm::dvec2(50 * i, -12 * i));
    EXPECT_NEAR(editor.snapshot().part<WithDragPlot>()->dragCurve("error").back().y, shown().errorDeg, 1e-9);
  }
  EXPECT_EQ(shell.stage().panes.at(0).scene.decals.size(), 1U);
  EXPECT_TRUE(shell.stage().panes.at(1).scene.decals.empty());
}

TEST_P(Framing, TheTimelineShowsTheValueUnderThePointer) {
  open("diagonal");
  const Rect sheet = rectOf("timeline");
  moveTo({sheet.centre().x, sheet.max().y - 25});
  EXPECT_TRUE(shows("plot.value#62.4°"));
}

TEST_P(Framing, ATogglesGhostFadesAndTheWindowThenRests) {
  press(KeyCode::End);
  press('T');
  EXPECT_TRUE(showsGhost());
  wait(1.5);
  EXPECT_FALSE(showsGhost());
  EXPECT_FALSE(shell.nextFrameInS());
}

TEST_P(Framing, TheStandardViewsAreOnKeysAndOnTheCompass) {
  const Camera first = editor.camera();
  const auto sight = [&] {
    wait(1.5);
    expectBallsInView();
    return editor.camera().worldFromView()[2];
  };
  press('Z');
  EXPECT_TRUE(near(sight(), -kUp));
  // From the top, X points to the right.
  moveTo(shell.stage().area.max() - glm::dvec2(16, 40));
  click(shell.stage().area.max() - glm::dvec2(16, 40));
  EXPECT_LT(sight().x, -0.99);
  press('Y');
  EXPECT_GT(sight().y, 0.99);
  press('Y');
  EXPECT_TRUE(near(sight(), first.worldFromView()[2]));
}

ON_BOTH_BACK_ENDS(Framing);

}  // namespace ballrig
