#include "lessons/roll/roll_lesson.h"
#include "lessons/source.h"
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Worlds : public WithShell {};

TEST_P(Worlds, ADraggedBallStaysUnderTheCursorOnHillsAndOnATiltedFloor) {
  open("hills");
  editor.edits.set("plane_rotation", Track({10, -12, 40}));
  press('F');
  const glm::dvec2 to = pane().projection.pane().centre() + glm::dvec2(30, 40);
  const glm::dvec3 grabbed = 0.6 * glm::normalize(editor.camera().eye() - editor.snapshot().subject().centre);
  drag(ballPixel(1), to);
  EXPECT_LT(glm::distance(pixelOf(editor.snapshot().subject().centre + grabbed), to), 2);
  EXPECT_GT(shown().errorDeg, 1);
}

TEST_P(Worlds, AThrowPlaysAtOnceAndEntersTheSceneOnlyWhenKept) {
  open("billiards");
  const Document before = editor.document();
  const auto flick = [&] {
    moveTo(ballPixel(1));
    const glm::dvec2 from = ballPixel(1);
    button(true);
    for (int i = 1; i <= 4; ++i) moveTo(from + glm::dvec2(0, -10 * i));
    button(false);
  };
  flick();
  EXPECT_TRUE(editor.playback.playing());
  EXPECT_EQ(editor.document(), before);
  const glm::dvec3 thrown = editor.take().document().point("velocity");
  EXPECT_GT(glm::dot(glm::normalize(thrown), glm::cross(kUp, editor.camera().worldFromView()[0])), 0.9);
  press(KeyCode::Enter);
  EXPECT_EQ(editor.document().point("velocity"), thrown);
  press('Z', {.ctrl = true});
  EXPECT_EQ(editor.document(), before);

  press(KeyCode::Space);
  flick();
  press(KeyCode::Escape);
  EXPECT_EQ(editor.take().document(), before);
}

TEST_P(Worlds, AChaseIsLiveAndCanThenBeScrubbedAndKept) {
  open("spring");
  editor.edits.set("damping", 7.0);
  settle();
  const Document before = editor.document();
  const glm::dvec2 from = handlePixel("target");
  moveTo(from);
  button(true);
  for (int i = 1; i <= 10; ++i) moveTo(from + glm::dvec2(6 * i, 0));
  for (int i = 0; i < 14; ++i) wait(0.5);
  ASSERT_FALSE(shown().targetTrail.empty());
  const glm::dvec3 target = shown().targetTrail.back();
  EXPECT_GT(glm::length(target), 0.5);
  EXPECT_TRUE(near(shown().pose.position, target, 1e-3));
  button(false);
  EXPECT_EQ(editor.document(), before);

  press(KeyCode::Space);
  press(KeyCode::Home);
  EXPECT_TRUE(near(shown().pose.position, before.point("start")));
  press(KeyCode::End);
  EXPECT_TRUE(near(shown().pose.position, target, 1e-3));
  click("command.keep_trail");
  EXPECT_TRUE(near(path().keys().back().value, target));
}

TEST_P(Worlds, WallsAreDrawnAndDraggedEachAsOneStep) {
  open("one-bounce");
  click("parameter.walls.add");
  drag(pixelOf({0, -1.5, 0}), pixelOf({1.5, -1, 0}));
  const auto wall = [&] { return wallsOf(editor.document().table("walls")).at(1); };
  EXPECT_TRUE(near({wall().fromM, 0}, {0, -1.5, 0}, 0.02));
  EXPECT_TRUE(near({wall().toM, 0}, {1.5, -1, 0}, 0.02));

  const Wall drawn = wall();
  drag(handlePixel("walls 1"), handlePixel("walls 1") + glm::dvec2(-30, 0));
  EXPECT_LT(wall().fromM.x, drawn.fromM.x - 0.3);
  EXPECT_TRUE(near({wall().toM - wall().fromM, 0}, {drawn.toM - drawn.fromM, 0}));
  press('Z', {.ctrl = true});
  EXPECT_EQ(wall(), drawn);
  press('Z', {.ctrl = true});
  EXPECT_EQ(wallsOf(editor.document().table("walls")).size(), 1U);
}

TEST_P(Worlds, TheGizmoMovesAFloorAlongOneAxisAndAKeyedOneOnlyUntilItIsKeyed) {
  press('W');
  drag(handlePixel("move Z"), handlePixel("move Z") + glm::dvec2(15, -40));
  const glm::dvec3 moved = editor.document().track("plane_position").valueAt(0);
  EXPECT_TRUE(moved.x == 0 && moved.y == 0 && moved.z > 0.3);

  open("moving-floor");
  const Document before = editor.document();
  drag(handlePixel("move Z"), handlePixel("move Z") + glm::dvec2(0, -40));
  EXPECT_EQ(editor.document(), before);
  const glm::dvec3 held = shown().floor.positionM;
  press('K');
  EXPECT_EQ(editor.document().track("plane_position").valueAt(0), held);
  EXPECT_GT(held.z, 0.3);
}

TEST_P(Worlds, TheSpinsArrowsAreDraggedAndItsPlotIsChosen) {
  open("steady-spin");
  drag(handlePixel("torque"), handlePixel("torque") + glm::dvec2(0, 50));
  EXPECT_LT(editor.document().track("torque").valueAt(0).z, 0);
  click("plot.choose");
  click("plot.momentum");
  EXPECT_EQ(editor.view.plot, "momentum");
}

TEST_P(Worlds, ABallThatIsGivenADriverStaysWhereItWas) {
  const glm::dvec3 before = shown().pose.position;
  editor.edits.set("driver", "free");
  settle();
  EXPECT_EQ(shown().pose.position, before);
}

TEST_P(Worlds, DeleteRemovesTheWallThatWasClicked) {
  open("billiards");
  const Walls before = wallsOf(editor.document().table("walls"));
  click(handlePixel("walls 1"));
  press(KeyCode::Delete);
  press(KeyCode::Delete);
  Walls rest = before;
  rest.erase(rest.begin() + 1);
  EXPECT_EQ(wallsOf(editor.document().table("walls")), rest);
  press('Z', {.ctrl = true});
  EXPECT_EQ(wallsOf(editor.document().table("walls")), before);
}

TEST_P(Worlds, AWallIsPickedAndDraggedAnywhereAlongIt) {
  open("billiards");
  const Walls before = wallsOf(editor.document().table("walls"));
  const glm::dvec3 foot(glm::mix(before[2].fromM, before[2].toM, 0.23), 0.05);
  drag(pixelOf(foot), pixelOf(foot + glm::dvec3(0, 0.5, 0)));
  const Wall moved = wallsOf(editor.document().table("walls")).at(2);
  EXPECT_TRUE(near({moved.fromM - before[2].fromM, 0}, {0, 0.5, 0}, 0.05));
  EXPECT_TRUE(near({moved.toM - moved.fromM, 0}, {before[2].toM - before[2].fromM, 0}));
  press(KeyCode::Delete);
  EXPECT_THAT(wallsOf(editor.document().table("walls")), testing::Not(testing::Contains(moved)));
  EXPECT_EQ(wallsOf(editor.document().table("walls")).size(), before.size() - 1);
}

TEST_P(Worlds, WallsThatMeetAreDraggedTogether) {
  open("billiards");
  const glm::dvec2 corner = handlePixel("walls 0 to");
  drag(corner, corner + glm::dvec2(10, 20));
  const Walls walls = wallsOf(editor.document().table("walls"));
  EXPECT_NE(walls[0].toM, glm::dvec2(2.6, -2));
  EXPECT_EQ(walls[0].toM, walls[1].fromM);
}

ON_BOTH_BACK_ENDS(Worlds);

}  // namespace ballrig
