#include "editor/session/scene_files.h"
#include "importers/open.h"
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Characters : public WithShell {};

TEST_P(Characters, TheTipStaysOnADraggedTarget) {
  open("ccd-follow");
  const glm::dvec2 to = handlePixel("target") + glm::dvec2(-70, -50);
  drag(handlePixel("target"), to);
  const std::vector<double> tip = editor.snapshot().numbers(Side::Right).at(1).values;
  EXPECT_LT(glm::distance(pixelOf({tip[0], tip[1], tip[2]}), to), 3);
}

TEST_P(Characters, ABoneIsAddedInTheInspectorAndTheClosedFormKeepsTwo) {
  open("ccd-follow");
  scrollTo("parameter.bones.add");
  click("parameter.bones.add");
  EXPECT_EQ(editor.take().info().jointNames.size(), 6);
  scrollTo("parameter.solver#analytic");
  click("parameter.solver#analytic");
  EXPECT_EQ(editor.take().document().table("bones"), (Table{0.9, 0.8}));
  scrollTo("parameter.bones.add");
  click("parameter.bones.add");
  EXPECT_EQ(editor.take().document().text("solver"), "ccd");
}

TEST_P(Characters, AStrokeOfPaintStaysNormalisedIsOneUndoAndIsSaved) {
  open("candy-wrapper");
  const Document before = editor.document();
  click("knob.tool#paint");
  drag(pixelOf({-0.8, 0, 1}), pixelOf({-0.4, 0, 1}));
  const Table table = editor.document().table("tube_weights");
  ASSERT_GT(table.size(), 60);
  for (std::size_t i = 0; i < table.size(); i += 3) EXPECT_NEAR(table[i + 1] + table[i + 2], 1, 1e-8);
  saveAs(home / "painted.json");
  EXPECT_EQ(loadSource({.file = home / "painted.json"}, {}, assets).take->document().table("tube_weights"),
            table);
  press('Z', {.ctrl = true});
  EXPECT_EQ(editor.document(), before);
}

TEST_P(Characters, PickedVerticesAreGivenTheChosenWeight) {
  open("candy-wrapper");
  click("knob.tool#pick");
  click(pixelOf({-0.7, 0, 1}));
  scrollTo("knob.share#0");
  fill("knob.share#0", "0,25");
  scrollTo("action.set_picked");
  click("action.set_picked");
  const Table& table = editor.document().table("tube_weights");
  ASSERT_FALSE(table.empty());
  EXPECT_EQ(table.size(), 3 * editor.view.picked.size());
  EXPECT_EQ(table.back(), 0.25);
}

TEST_P(Characters, ATargetDraggedUpItsSliderGainsWeight) {
  open("turning-fish");
  editor.edits.set("weight_1", Track());
  settle();
  drag(handlePixel("weight_1"), handlePixel("weight_1") - glm::dvec2(0, 30));
  EXPECT_GT(editor.document().track("weight_1").valueAt(0).x, 0.1);
  EXPECT_GT(editor.snapshot().difference().values.at(0), 5);
}

TEST_P(Characters, EnterKeysADraggedWeightAndKeepsTheLaterKeys) {
  open("turning-fish");
  editor.seek(1);
  settle();
  drag(handlePixel("weight_1"), handlePixel("weight_1") - glm::dvec2(0, 30));
  press(KeyCode::Enter);
  const Track& weight = editor.document().track("weight_1");
  EXPECT_EQ(weight.keys().size(), 3);
  EXPECT_GT(weight.valueAt(1).x, 0.5);
  EXPECT_EQ(weight.valueAt(3).x, 1);
}

TEST_P(Characters, TheEmittersDotMovesItThoughARingRunsThroughIt) {
  open("fountain");
  const Document before = editor.document();
  drag(handlePixel("emitter"), handlePixel("emitter") + glm::dvec2(80, 0));
  EXPECT_GT(editor.document().track("emitter").valueAt(0).x, -1);
  EXPECT_EQ(editor.document().track("aim"), before.track("aim"));
}

TEST_P(Characters, AClickOnALimbPicksItsJoint) {
  open("windmill");
  const Scene scene = pane().scene;
  const auto thigh = std::ranges::find(scene.nodes, "LeftThigh", &Node::name);
  ASSERT_NE(thigh, scene.nodes.end());
  click(pixelOf(glm::dvec3(scene.worldFromNode(*thigh)[3]) - 0.2 * kUp));
  ASSERT_EQ(editor.view.picked.size(), 1);
  EXPECT_EQ(editor.take().info().jointNames.at(*editor.view.picked.begin()), "LeftThigh");
}

TEST_P(Characters, TheEmitterCannotBeDraggedUnderTheFloor) {
  open("fountain");
  const glm::dvec2 dot = handlePixel("emitter");
  const double startM = editor.document().track("emitter").valueAt(0).x;
  drag(dot, dot + glm::dvec2(40, 60));
  const glm::dvec3 positionM = editor.document().track("emitter").valueAt(0);
  EXPECT_GT(positionM.x, startM + 0.1);
  EXPECT_EQ(positionM.z, 0);
}

TEST_P(Characters, ARefusedCellIsNamedAsTheTableShowsItUntilAnotherSceneOpens) {
  open("hinges");
  fill("parameter.limits.min#1", "400");
  EXPECT_THAT(shell.notice().text(), testing::StartsWith("Limits, row 2, Min: 400 is out of range"));
  press('1');
  EXPECT_EQ(shell.notice().text(), "");
}

ON_BOTH_BACK_ENDS(Characters);

}  // namespace ballrig
