#include "homework/exercise.h"
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Rigs : public WithShell {
 protected:
  void startScriptExercise() {
    choose("file", "", "command.new_exercise");
    click("rig.use_python");
    click("editor.text");
    press('A', {.ctrl = true});
    press(KeyCode::Delete);
  }
  [[nodiscard]] const std::string& scriptText() const { return editor.document().text("script"); }
  [[nodiscard]] static std::string rule() {
    return exampleScript("rule", english(), script::Grammar::Python);
  }
  /// Each challenge's number if it has a tick, and else a dash.
  [[nodiscard]] std::string ticksNow() const {
    std::string all;
    for (const std::string id : {"along_x", "along_y", "diagonal", "corner", "square", "pause", "growing"})
      all += shows("ladder.tick#" + id) ? static_cast<char>('1' + all.size()) : '-';
    return all;
  }
  std::string ticks() {
    rest();
    return ticksNow();
  }
  void clickAtRest(const std::string& widget) {
    rest();
    click(widget);
    rest();
  }
  /// Puts the caret at the end of the first line that holds `words`.
  void goToLine(const std::string& words) {
    click("editor.text");
    press(KeyCode::Home, {.ctrl = true});
    for (const char c : scriptText().substr(0, scriptText().find(words))) {
      if (c == '\n') press(KeyCode::Down);
    }
    press(KeyCode::End);
  }
};

TEST_P(Rigs, AStudentClimbsFromAnExpressionThroughTheSkeleton) {
  choose("file", "", "command.new_exercise");
  EXPECT_EQ(ticks(), "-------");
  fill("parameter.expression_y", "posX/radius");
  clickAtRest("ladder.next");
  fill("parameter.expression_x", "posY/radius");
  EXPECT_TRUE(ticks() == "1------" && shows("ladder.advice#advice.backwards"));
  fill("parameter.expression_x", "-posY/radius");
  clickAtRest("ladder.next");
  EXPECT_TRUE(shows("ladder.advice#advice.euler_expressions"));
  EXPECT_GT(shown().errorDeg, 90) << "it goes to the worst moment";

  click("rig.use_python");
  EXPECT_TRUE(ticks() == "12-----" && shows("ladder.advice#ladder.blanks"));
  goToLine("axis = ");
  type("up.cross(direction)");
  press(KeyCode::Tab);
  type("rotation @ turn");
  EXPECT_EQ(ticks(), "123----") << scriptText();
  clickAtRest("ladder.next");
  EXPECT_FALSE(shows("ladder.solution"));
  for (const char* button : {"ladder.hint", "ladder.hint", "ladder.solution"}) clickAtRest(button);
  EXPECT_EQ(ticks(), "12345--");
  press('Z', {.ctrl = true});
  EXPECT_EQ(ticks(), "123----");
  press('Y', {.ctrl = true});

  goToLine("distance = ");
  for (const char* line : {"if distance == 0:", "return rotation"}) {
    press(KeyCode::Enter);
    type(line);
  }
  EXPECT_EQ(ticks(), "123456-") << scriptText();
  goToLine("move = ");
  press(KeyCode::Enter);
  type("move.z = 0");
  goToLine("radius = ");
  type(" / 2 + before.radius / 2");
  EXPECT_EQ(ticks(), "1234567") << scriptText();
  click("script.examples");
  EXPECT_TRUE(shows("example.wrong_side"));
}

TEST_P(Rigs, TheWholeAnswerIsNeitherAnExampleNorALaterChallengesSolution) {
  startScriptExercise();
  click("script.examples");
  EXPECT_FALSE(shows("example.rule") || shows("example.no_guard"));
  click("script.skeleton");
  clickAtRest("challenge.growing");
  EXPECT_EQ(editor.take().document(), editor.document().with("script", ""))
      << "the path shows, blanks or not";
  click("rig.use_maxscript");
  for (const char* button : {"ladder.hint", "ladder.hint"}) clickAtRest(button);
  EXPECT_TRUE(shows("challenge.growing.hint2.maxscript") && !shows("ladder.solution"));
  clickAtRest("ladder.skipped");
  EXPECT_EQ(editor.document(), withChallenge(editor.document(), "along_x"));
}

TEST_P(Rigs, AClassThatWithholdsTheAnswerHasNoDoorToIt) {
  drop(home.write("week.json", R"({"class": "Week", "steps": [
      {"scene": "exercise", "set": {"withhold_answer": true}}, {"scene": "diagonal"}]})"));
  const auto expectNoDoor = [&] {
    clickAtRest("rig.use_python");
    click("script.examples");
    EXPECT_TRUE(shows("script.skeleton") && !shows("example.rule"));
    press(KeyCode::Escape);
    ImGui::SetClipboardText("");
    for (const std::string package : {"max", "maya", "blender"}) {
      choose("file", "to_" + package, "command.copy_rig_selected#" + package);
      click("mode.left");
    }
    EXPECT_STREQ(ImGui::GetClipboardText(), "");
    click("rig.close");
    if (!shows("group.ball")) press('I');
    scrollTo("group.script");
    EXPECT_TRUE(shows("group.why") && !shows("group.script"));
  };
  for (const char* button : {"ladder.hint", "ladder.hint"}) clickAtRest(button);
  EXPECT_TRUE(shows("challenge.along_x.hint2") && !shows("ladder.solution"));
  expectNoDoor();
  press(KeyCode::PageDown);
  press('S');
  expectNoDoor();
}

TEST_P(Rigs, ABrokenScriptHasNoTicksEvenWhileItIsBeingJudged) {
  for (const char* fault : {"oops(", "while True: pass"}) {
    open("exercise");
    drop(home.write("mine.py", rule()));
    EXPECT_EQ(ticks(), "1234567");
    click("editor.text");
    press(KeyCode::End, {.ctrl = true});
    type(fault);
    EXPECT_EQ(ticksNow(), "-------") << fault;
    EXPECT_TRUE(shows("ladder.advice#ladder.broken") && shows("mistake#script")) << fault;
    press(KeyCode::Escape);
  }
}

TEST_P(Rigs, ADroppedOrOpenedFileGetsItsVerdict) {
  const std::string wrong = exampleScript("wrong_side", english(), script::Grammar::Python);
  drop(home.write("theirs.py", wrong));
  EXPECT_TRUE(scriptText() == wrong && shows("import#verdict.wrong_side"));
  click("editor.text");
  type(" ");
  EXPECT_FALSE(shows("import#verdict.wrong_side"));
  press(KeyCode::Escape);

  const auto openFile = [&](const Path& path) {
    editor.edits.history.markSaved(editor.document());
    press('O', {.ctrl = true});
    fill("chooser.name", path.text());
    rest();
  };
  openFile(home.write("mine.txt", rule()));
  EXPECT_TRUE(ticks() == "1234567" && shows("import#verdict.rolls"));
  openFile(home.write("slide.fbx", readFile(BALLRIG_SOURCE_DIR "/tests/samples/slide.fbx")));
  EXPECT_TRUE(shows("import#verdict.no_rotation"));
  drop(home.write("scene.py", R"({"radius": 2})"));
  EXPECT_EQ(shown().pose.radiusM, 2) << "the content decides";
}

TEST_P(Rigs, AnErrorsLineIsAlwaysInView) {
  drop(home.write("long.py", rule() + std::string(100, '\n') + "oops(]" + std::string(100, '\n')));
  const auto inView = [&] { return rectOf("editor.text").contains(rectOf("editor.fault").centre()); };
  EXPECT_TRUE(inView() && !shows("editor.pinned")) << "it is scrolled to";
  goToLine("import");
  EXPECT_TRUE(inView() && shows("editor.pinned")) << "it does not take the view from the caret";
  click("editor.pinned");
  EXPECT_TRUE(inView() && !shows("editor.pinned"));

  press(KeyCode::Escape);
  open("exercise");
  resize({390, 844});
  clickAtRest("rig.use_python");
  EXPECT_TRUE(inView() && rectOf("mistake#script").max().y <= 844);
}

TEST_P(Rigs, AHalfTypedExpressionIsNeverInUse) {
  drop(home.write("mine.json", R"({"exercise": true, "expression_y": "0"})"));
  click("parameter.expression_y");
  press('A', {.ctrl = true});
  type("2");
  press('S', {.ctrl = true});
  EXPECT_EQ(shell.notice().text(), "Saved mine.json");
  type("*pos");
  EXPECT_EQ(editor.document().text("expression_y"), "0");
  press('S', {.ctrl = true});
  EXPECT_THAT(shell.notice().text(), testing::HasSubstr("without the expression"));
  click("rig.use_python");
  EXPECT_EQ(editor.document().text("expression_y"), "0");
}

TEST_P(Rigs, UndoInTheFieldTakesBackAWordOrAnIndent) {
  startScriptExercise();
  type("def f():");
  press(KeyCode::Enter);
  type("pass");
  EXPECT_EQ(scriptText(), "def f():\n    pass");
  press('Z', {.ctrl = true});
  EXPECT_EQ(scriptText(), "def f():");
  press('Y', {.ctrl = true});
  type("!");
  EXPECT_EQ(scriptText(), "def f():\n    pass!");
}

TEST_P(Rigs, AltGrTypesThoughWindowsSendsACtrlWithIt) {
  startScriptExercise();
  const Modifiers altGr{.ctrl = true, .alt = true};
  for (const char c : {'@', '[', ']'}) {
    shell.input.push({KeyChanged{KeyCode::None, true}, {.ctrl = true}});
    shell.input.push({KeyChanged{letterKey('2'), true}, altGr});
    shell.input.push({TextTyped{static_cast<unsigned>(c)}, altGr});
    shell.input.push({KeyChanged{KeyCode::None, false}, {.ctrl = true}});
    shell.input.push({KeyChanged{letterKey('2'), false}});
  }
  settle();
  EXPECT_EQ(scriptText(), "@[]");
}

TEST_P(Rigs, PythonIsSavedAsPy) {
  drop(home.write("theirs.py", rule()));
  click("script.save");
  fill("chooser.name", home / "mine");
  EXPECT_EQ(readFile(home / "mine.py"), rule());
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

TEST_P(Rigs, ASceneWithAnUndefinedExpressionIsSavedAndOpensToBeMended) {
  editor.edits.set("expression_x", "1/(t-2)");
  const Document unfinished = editor.document();
  press('S', {.ctrl = true});
  fill("chooser.name", home / "pole");
  EXPECT_EQ(shell.title(), "pole.json - Ball Rig");
  EXPECT_THROW(loadSource({.file = home / "pole.json"}, {}, editor.assets()), InputError);

  choose("file", "", "command.new");
  drop(home / "pole.json");
  EXPECT_EQ(editor.document(), unfinished);
  EXPECT_EQ(shell.title(), "pole.json - Ball Rig");
  ASSERT_TRUE(editor.preview.error());
  EXPECT_EQ(editor.preview.error()->where().key, "expression_x");
}

TEST_P(Rigs, ASceneWithBlanksInItsScriptIsSavedAndOpensToBeFinished) {
  choose("file", "", "command.new_exercise");
  clickAtRest("rig.use_python");
  const Document unfinished = editor.document();
  press('S', {.ctrl = true});
  fill("chooser.name", home / "lab");
  EXPECT_EQ(shell.title(), "lab.json - Ball Rig");
  EXPECT_THROW(loadSource({.file = home / "lab.json"}, {}, editor.assets()), InputError);

  choose("file", "", "command.new");
  drop(home / "lab.json");
  EXPECT_EQ(editor.document(), unfinished);
  EXPECT_EQ(shell.title(), "lab.json - Ball Rig");
  EXPECT_EQ(ticks(), "-------");
  EXPECT_TRUE(shows("editor.text"));

  editor.edits.set("script", rule());
  EXPECT_EQ(ticks(), "1234567");
  press('S', {.ctrl = true});
  EXPECT_EQ(loadSource({.file = home / "lab.json"}, {}, editor.assets()).take->document(), editor.document());
}

ON_BOTH_BACK_ENDS(Rigs);

}  // namespace ballrig
