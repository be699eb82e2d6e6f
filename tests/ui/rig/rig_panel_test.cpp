#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Rigs : public WithShell {
 protected:
  void startScriptExercise() {
    choose("file", "", "command.new_exercise");
    click("parameter.left_method#script");
    click("editor.text");
  }
  [[nodiscard]] const std::string& scriptText() const { return editor.document().text("script"); }
};

TEST_P(Rigs, AStudentClimbsFromAnExpressionToTheSolution) {
  choose("file", "", "command.new_exercise");
  EXPECT_TRUE(shows("ladder.advice#advice.no_rotation"));
  fill("parameter.expression_y", "posX/radius");
  click("ladder.next");
  fill("parameter.expression_x", "posY/radius");
  EXPECT_TRUE(shows("ladder.advice#advice.backwards"));
  fill("parameter.expression_x", "-posY/radius");
  click("ladder.next");
  EXPECT_TRUE(shows("ladder.advice#advice.euler_expressions"));
  EXPECT_GT(shown().errorDeg, 90) << "it goes to the worst moment";
  click("ladder.solution");
  EXPECT_TRUE(shows("ladder.advice#advice.rolls") && !shows("ladder.next"));
  press('Z', {.ctrl = true});
  EXPECT_EQ(editor.document().text("left_method") + scriptText(), "expressions");
}

TEST_P(Rigs, TheBallAnswersAsAScriptIsTypedAndKeepsItsPoseWhileItIsBroken) {
  startScriptExercise();
  type("a = 20");
  press(KeyCode::Enter);
  type("quat a z_axis");
  EXPECT_NEAR(glm::degrees(shown().pose.left.eulerRad.z), -20, 1e-9);
  EXPECT_TRUE(shows("script.value#1 20") && !shows("mistake#script"));
  type(" * (");
  EXPECT_TRUE(shows("mistake#script") && !shows("script.value#1 20"));
  EXPECT_EQ(editor.preview.error().value().where().scriptLine, 2U);
  EXPECT_NEAR(glm::degrees(shown().pose.left.eulerRad.z), -20, 1e-9);
  click("mode.left");
  EXPECT_EQ(scriptText(), "a = 20\nquat a z_axis * (") << "half-written work is kept";
}

TEST_P(Rigs, PointingAtALineDrawsItsVector) {
  startScriptExercise();
  type("v = cross x_axis y_axis; v");
  press(KeyCode::Enter);
  type("quat 0 v");
  const std::size_t labels = shell.stage().panes.at(0).scene.labels.size();
  moveTo(rectOf("script.value#1 [0, 0, 1]").centre());
  EXPECT_EQ(shell.stage().panes.at(0).scene.labels.size(), labels + 1);
}

TEST_P(Rigs, AScriptIsSavedEvenIfBrokenAndADroppedOneOpensInTheEditor) {
  startScriptExercise();
  type("quat (");
  click("script.save");
  fill("chooser.name", home / "mine");
  EXPECT_EQ(readFile(home / "mine.ms"), "quat (");

  choose("file", "", "command.new");
  click("unsaved.discard");
  shell.input.push({FilesDropped{{home.write("theirs.MS", "quat F y_axis\r\n")}}});
  settle();
  EXPECT_EQ(editor.document().text("left_method") + scriptText(), "scriptquat F y_axis\n");
  EXPECT_TRUE(shows("editor.text"));
}

TEST_P(Rigs, WhileTypingEscKeepsTheScriptAndSaveAndADropWork) {
  drop(home.write("mine.json", R"({"left_method": "script", "script": "quat 1 z_axis"})"));
  click("editor.text");
  type("--a");
  press('S', {.ctrl = true});
  EXPECT_THAT(readFile(home / "mine.json"), testing::HasSubstr("z_axis--a"));
  type("b");
  press(KeyCode::Escape);
  EXPECT_TRUE(scriptText() == "quat 1 z_axis--ab" && !ImGui::GetIO().WantTextInput);
  click("editor.text");
  type("c");
  drop(home.write("other.ms", "quat 2 z_axis"));
  EXPECT_EQ(scriptText(), "quat 2 z_axis");
  press('Z', {.ctrl = true});
  EXPECT_EQ(scriptText(), "quat 1 z_axis--abc");
}

TEST_P(Rigs, OpenTakesASavedScriptEvenABrokenOne) {
  home.write("mine.ms", "quat (");
  press('O', {.ctrl = true});
  fill("chooser.name", home / "mine.ms");
  EXPECT_TRUE(scriptText() == "quat (" && shows("mistake#script"));
  EXPECT_EQ(shell.title(), "mine.ms - Ball Rig");
}

ON_BOTH_BACK_ENDS(Rigs);

}  // namespace ballrig
