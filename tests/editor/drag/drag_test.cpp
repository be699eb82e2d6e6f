#include "editor/drag/drag.h"

#include "editor/keys/keying.h"
#include "editor/session/view_commands.h"
#include "support/checks.h"
#include "support/open_scene.h"

namespace ballrig {

class Dragging : public WithOpenScene {
 protected:
  [[nodiscard]] Projection projection() const { return {editor.camera(), {{0, 0}, {500, 500}}, 500}; }
  [[nodiscard]] glm::dvec2 pixelOf(const glm::dvec3& point) const {
    return projection().toPixel(point).value();
  }

  /// Off the ball's centre, as a hand does.
  Drag grabBall() {
    finishBaking();
    const glm::dvec2 pixel = pixelOf(shown().pose.ball().centre) + glm::dvec2(20, -25);
    const Grab grab =
        pick(editor.snapshot().draw(Side::Right, editor.view, {}).handles, projection(), pixel, 9).value();
    grabbed = grab.point;
    return {editor, grab, projection(), pixel, clockS};
  }

  /// Moves the grabbed point by `shiftM` in so many reports of the pointer.
  void pull(Drag& drag, const glm::dvec3& shiftM, int reports = 1, bool keepToAxis = false) {
    for (int i = 0; i < reports; ++i) {
      grabbed += shiftM / static_cast<double>(reports);
      drag.move(pixelOf(grabbed), clockS += 0.01, keepToAxis);
    }
    finishBaking();
  }

  void dragBy(const glm::dvec3& shiftM, int reports = 1) {
    Drag drag = grabBall();
    pull(drag, shiftM, reports);
    drag.release();
    finishBaking();
  }

  glm::dvec3 grabbed{0};
  double clockS = 100;
};

TEST_P(Dragging, TheGrabbedPointStaysUnderTheCursorAndBothBallsRollOnFromTheirPoses) {
  editor.seek(3);
  finishBaking();
  const RollPose before = shown().pose;
  dragBy({-0.6, 0.8, 0});
  EXPECT_TRUE(near(shown().pose.position, before.position + glm::dvec3(-0.6, 0.8, 0)));
  EXPECT_TRUE(sameRotation(shown().pose.right.parentFromBody,
                           glm::angleAxis(1.0, glm::dvec3(-0.8, -0.6, 0)) * before.right.parentFromBody,
                           1e-7));
  EXPECT_TRUE(near(shown().pose.left.eulerRad, before.left.eulerRad + glm::dvec3(-0.8, -0.6, 0)));
}

TEST_P(Dragging, AFlickRollsAsTrulyAsASlowDrag) {
  for (const int reports : {1, 300}) {
    editor.seek(0);
    Drag drag = grabBall();
    pull(drag, {kQuarter, 0, 0}, reports);
    pull(drag, {0, kQuarter, 0}, reports);
    // A slow hand's corner is rounded off by up to a pixel.
    EXPECT_TRUE(
        sameRotation(shown().pose.right.parentFromBody, {0.5, -0.5, 0.5, -0.5}, reports == 1 ? 1e-7 : 0.3));
  }
}

TEST_P(Dragging, WithAutoKeyOffTheSceneIsUnchangedAndTheTrailLastsUntilThePlayheadMoves) {
  const glm::dvec3 start = shown().pose.position;
  dragBy({1, 0, 0});
  dragBy({0, 1, 0});
  editor.playback.advance(10);
  editor.preview.advance(10);
  finishBaking();
  EXPECT_TRUE(near(shown().pose.position, start + glm::dvec3(1, 1, 0)));
  EXPECT_FALSE(editor.edits.history.canUndo() || editor.edits.history.unsaved());
  stopAt(editor, 0);
  finishBaking();
  EXPECT_EQ(shown().pose.position, start);
}

TEST_P(Dragging, CancellingTakesBackOnlyThisDrag) {
  dragBy({1, 0, 0});
  const RollPose before = shown().pose;
  Drag drag = grabBall();
  pull(drag, {0, 1, 0}, 30);
  drag.cancel();
  finishBaking();
  EXPECT_EQ(shown().pose.position, before.position);
  EXPECT_EQ(shown().pose.right.parentFromBody, before.right.parentFromBody);
}

TEST_P(Dragging, ShiftKeepsToOneAxis) {
  const glm::dvec3 start = shown().pose.position;
  Drag drag = grabBall();
  pull(drag, {1, 0.3, 0}, 20, true);
  pull(drag, {0, 2, 0}, 20, true);
  EXPECT_TRUE(near(shown().pose.position, start + glm::dvec3(1, 0, 0)));
  EXPECT_NEAR(shown().errorDeg, 0, 1e-9);
}

TEST_P(Dragging, WithAutoKeyOnTheReleaseSetsOneKeyAndTheBallsEaseToTheirBakedPoses) {
  const Document original = editor.document();
  editor.tools.autoKey = true;
  editor.seek(2);
  Drag drag = grabBall();
  pull(drag, {-1, 1.5, 0}, 10);
  const RollPose released = shown().pose;
  EXPECT_EQ(editor.document(), original);
  drag.release();
  finishBaking();
  EXPECT_EQ(path().keys().size(), original.track("position").keys().size() + 1);
  EXPECT_EQ(path().valueAt(2), released.position);
  EXPECT_TRUE(sameRotation(shown().pose.right.parentFromBody, released.right.parentFromBody));
  EXPECT_TRUE(editor.preview.easing());

  editor.playback.advance(1);
  editor.preview.advance(1);
  finishBaking();
  EXPECT_FALSE(editor.preview.easing());
  EXPECT_FALSE(sameRotation(shown().pose.right.parentFromBody, released.right.parentFromBody, 5));
  EXPECT_EQ(shown().errorDeg, editor.take().at(2)->difference().values[0]);
  undo();
  EXPECT_EQ(editor.document(), original);
}

TEST_P(Dragging, AClickSetsNoKey) {
  editor.tools.autoKey = true;
  editor.seek(2);
  dragBy({0.01, 0, 0});
  EXPECT_FALSE(editor.edits.history.canUndo());
}

TEST_P(Dragging, KeepAsPathReplacesWhatFollowsAndLeavesWhatCameBefore) {
  const Track original = path();
  editor.seek(4);
  Drag drag = grabBall();
  for (int i = 0; i < 200; ++i) pull(drag, 0.02 * glm::dvec3(-std::cos(i / 60.0), -std::sin(i / 60.0), 0));
  drag.release();
  const RollPose drawn = shown().pose;
  keepTrailAsPath(editor);

  for (int i = 0; i <= 40; ++i) EXPECT_TRUE(near(path().valueAt(i / 10.0), original.valueAt(i / 10.0)));
  EXPECT_LE(path().keys().size() - path().countUpTo(4), 4U);
  EXPECT_DOUBLE_EQ(path().keys().back().timeS, 6);
  finishBaking();
  editor.seek(99);
  finishBaking();
  EXPECT_TRUE(near(shown().pose.position, drawn.position));
  EXPECT_TRUE(sameRotation(shown().pose.right.parentFromBody, drawn.right.parentFromBody, 1));
  undo();
  EXPECT_EQ(path(), original);
}

TEST_P(Dragging, WhereAnExpressionIsUndefinedTheLastGoodPoseStays) {
  editor.edits.set("expression_z", "sqrt(posX + 0.5)");
  Drag drag = grabBall();
  pull(drag, {-0.4, 0, 0});
  const glm::dvec3 lastGood = shown().pose.position;
  pull(drag, {-0.4, 0, 0});
  EXPECT_EQ(shown().pose.position, lastGood);
  EXPECT_EQ(editor.preview.error().value().where().key, "expression_z");
}

TEST_P(Dragging, FollowCentresTheBallButHoldsStillDuringADrag) {
  setFollow(editor, true);
  editor.seek(3);
  finishBaking();
  const Camera camera = editor.camera();
  EXPECT_EQ(camera.target, shown().pose.ball().centre);
  dragBy({1, 0, 0}, 5);
  EXPECT_EQ(editor.camera(), camera);
}

ON_BOTH_BACK_ENDS(Dragging);

}  // namespace ballrig
