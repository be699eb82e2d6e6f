#include "overlay/imgui_versions.h"
#include "support/class_zip.h"
#include "support/made_rig.h"
#include "support/shell_driver.h"

namespace ballrig {

class MarksInWindow : public WithShell {
 protected:
  MarksInWindow() {
    work.write("class/ana.gltf", MadeRig().gltf());
    work.write("class/bea.gltf", MadeRig{.mistake = Verdict{"wrong_radius"}}.gltf());
    work.write("class/cut.fbx", "Kaydara FBX Binary  ");
  }

  Scratch work;
};

TEST_P(MarksInWindow, ADroppedFolderGivesATableAndAClickOpensTheWorstMoment) {
  drop(work / "class");
  ASSERT_EQ(marking().marking().marks.size(), 3U);
  click("marks.row#bea.gltf");
  EXPECT_NEAR(editor.snapshot().difference().values.at(0),
              marking().marking().marks[1]->measures.value().worstErrorDeg, 0.1);
  EXPECT_GT(editor.timeS(), 0);
  fill("marks.radius", "1");
  rest();
  EXPECT_EQ(marking().marking().marks[1]->judgement.verdict, verdicts::kRolls);
  EXPECT_LT(editor.snapshot().difference().values.at(0), 0.1);

  click("marks.save_csv");
  press(KeyCode::Enter);
  EXPECT_THAT(readFile(work / "marks.csv"),
              testing::AllOf(HasSubstr("bea.gltf,Ball,1,"), HasSubstr("cut.fbx,,,,,unreadable")));
  click("marks.close");
  click("unsaved.discard");
  EXPECT_FALSE(shows("marks.save_csv"));
}

TEST_P(MarksInWindow, ARowWithNoBallShowsNothingOfTheRowBefore) {
  drop(work / "class");
  click("marks.row#bea.gltf");
  click("marks.row#cut.fbx");
  EXPECT_TRUE(editor.file.origin.file.empty());
  EXPECT_TRUE(shows("marks.previous"));
}

TEST_P(MarksInWindow, OneRigOpensAtOnceAndDroppedAgainKeepsOneRow) {
  drop(work / "class/bea.gltf");
  EXPECT_EQ(editor.file.origin.file.name(), "bea.gltf");
  drop(work / "class");
  EXPECT_EQ(marking().marking().marks.size(), 3U);
}

TEST_P(MarksInWindow, AScriptsPaneSaysThatItIsTheStudents) {
  work.write("class/eva.py", "def roll(rotation, before, after):\n    return rotation\n");
  drop(work / "class");
  click("marks.row#eva.py");
  EXPECT_EQ(shell.stage().panes.front().scene.title.id, "marks.script");
}

TEST_P(MarksInWindow, ARigThatDoesNotRunCanBeRead) {
  const std::string broken = "def roll(rotation, before, after):\n    return rotation * (\n";
  work.write("class/eva.py", broken);
  work.write("class/hal.json", R"x({"exercise": true, "expression_z": "sqrt(1-t)"})x");
  drop(work / "class");
  click("marks.row#eva.py");
  press('S');
  EXPECT_TRUE(shows("mistake#script"));
  EXPECT_EQ(editor.document().text("script"), broken);
  editor.seek(0.3);
  rest();
  EXPECT_GT(editor.snapshot().difference().values.at(0), 10) << "the ball rolls, as if the script did";
  press('S');
  click("marks.row#hal.json");
  EXPECT_EQ(editor.document().text("expression_z"), "sqrt(1-t)");
  click("marks.row#cut.fbx");
  EXPECT_TRUE(editor.file.origin.file.empty() && shows("marks.previous"));
}

TEST_P(MarksInWindow, AStrayKeyStartsNoClass) {
  drop(work / "class");
  press('1');
  press(KeyCode::PageDown);
  EXPECT_FALSE(guide().running());
  choose("class", "", "command.start_class");
  EXPECT_TRUE(guide().running());
}

TEST_P(MarksInWindow, TheMenuAsksForAFolder) {
  choose("file", "", "command.mark");
  fill("chooser.folder", work / "class");
  click("chooser.this_folder");
  rest();
  EXPECT_TRUE(shows("marks.row#ana.gltf"));
}

TEST_P(MarksInWindow, EachPackagesRigCanBeCopied) {
  for (const std::string package : {"blender", "maya", "max"}) {
    click("menu.file");
    click("menu.to_" + package);
    for (const Control& control : shell.widgets().controls.all())
      EXPECT_FALSE(control.label.starts_with("command.")) << control.label;
    click("command.copy_rig_selected#" + package + "#menu");
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr(english()("package.paste_" + package)));
  }
}

TEST_P(MarksInWindow, ACorrectionOutlivesMarkingAgainAKillAndTheFile) {
  const auto verdict = [&] { return marking().marking().marks.at(1)->judgement.verdict; };
  drop(work / "class");
  EXPECT_FALSE(marking().unsaved());
  click("marks.row#bea.gltf");
  fill("marks.radius", "1");
  drop(work / "class");
  EXPECT_EQ(verdict(), verdicts::kRolls);
  press('Z', {.ctrl = true});
  rest();
  EXPECT_TRUE(verdict() == Verdict{"wrong_radius"} && !marking().unsaved());
  press('Y', {.ctrl = true});
  killAndRecover();
  EXPECT_TRUE(verdict() == verdicts::kRolls && marking().unsaved());

  press('Q', {.ctrl = true});
  click("ui.cancel");
  click("marks.close");
  click("unsaved.save");
  click("chooser.save");
  EXPECT_FALSE(shows("marks.close"));
  diskFiles().remove(work / "class");
  drop(work / "marks.json");
  EXPECT_TRUE(verdict() == verdicts::kRolls && !marking().unsaved());
  click("marks.row#bea.gltf");
  fill("marks.radius", "2");
  rest();
  EXPECT_EQ(verdict(), verdicts::kRolls) << "a file that is gone cannot be marked again";
}

TEST_P(MarksInWindow, AnOpenedMarkingTakesALateFileAndSavesOverNoOnesChange) {
  drop(work / "class");
  click("marks.save");
  press(KeyCode::Enter);
  work.write("class/bea.gltf", MadeRig().gltf());
  drop(work / "marks.json");
  EXPECT_EQ(marking().marking().marks.at(1)->judgement.verdict, verdicts::kRolls);
  work.write("marks.json", "a colleague's");
  press('S', {.ctrl = true});
  EXPECT_TRUE(shows("changed.replace"));
}

TEST_P(MarksInWindow, AStudentsFileStaysSafeOnceTheTableIsClosed) {
  work.write("class/eva.csv", "a student's own");
  drop(work / "class");
  click("marks.close");
  choose("file", "export", "command.export.csv");
  fill("chooser.name", work / "class/eva.csv");
  EXPECT_TRUE(shows("chooser.save") && !shows("chooser.replace"));
}

TEST_P(MarksInWindow, TwoFoldersWithTheSameNamesKeepAllTheirStudents) {
  work.write("other/class/ana.gltf", MadeRig{.mistake = Verdict{"backwards"}}.gltf());
  drop(work / "class");
  drop(work / "other/class");
  EXPECT_TRUE(shows("marks.row#ana.gltf") && shows("marks.row#ana.gltf (2)"));
}

TEST_P(MarksInWindow, NoScriptIsSavedOverAStudentsAndANewExerciseShowsItsChallenges) {
  const std::string script = readFile(BALLRIG_SOURCE_DIR "/tests/samples/roll.ms") + "-- by Eva";
  work.write("class/eva.ms", script);
  work.write("class/luis.ms", script);
  drop(work / "class");
  click("marks.row#eva.ms");
  press('S');
  click("editor.text");
  type("x");
  for (const std::string name : {"eva.ms", "luis.ms"}) {
    click("script.save");
    fill("chooser.name", name);
    EXPECT_FALSE(shows("chooser.replace"));
    click("ui.cancel");
    EXPECT_EQ(readFile(work / ("class/" + name)), script);
  }
  choose("file", "", "command.new_exercise");
  click("unsaved.discard");
  rest();
  EXPECT_TRUE(shows("challenge.along_x"));
  click("rig.close");
  EXPECT_TRUE(shows("marks.row#eva.ms"));
}

TEST_P(MarksInWindow, AZipBecomesASheetAndFeedbackByKeyboardThroughAKill) {
  drop(work.write("class.zip", zipOf({{inMoodle("Ana_1", "a.gltf"), readFile(work / "class/ana.gltf")},
                                      {inMoodle("Bea_2", "b.gltf"), readFile(work / "class/bea.gltf")},
                                      {inMoodle("Иван_3", "c.blend"), "BLENDER"}})));
  click("marks.points");
  type("10");
  press(KeyCode::Tab);
  type("5,5");
  press(KeyCode::Enter);
  press(KeyCode::Down);
  press(KeyCode::Enter);
  type("3");
  press(KeyCode::Tab);
  type("Export it");
  press(KeyCode::PageDown);
  EXPECT_EQ(editor.file.origin.file.name(), "a.gltf") << "the one that needs a look was not the first";
  killAndRecover();
  press(KeyCode::Down);
  EXPECT_EQ(editor.file.origin.file.name(), "b.gltf");
  click("marks.verdict");
  click("marks.say#rolls");
  EXPECT_EQ(marking().book()->students().at(1).grade, 10);
  press('Z', {.ctrl = true});

  drop(work.write("sheet.csv",
                  std::string(kMoodleHeader) + "P 1,Ana,,10,-,\nP 2,Bea,,10,-,\nP 3,Ivan,,10,-,\n"));
  press(KeyCode::Enter);
  EXPECT_THAT(readFile(work / "sheet-graded.csv"), testing::AllOf(HasSubstr("Ana,10,"), HasSubstr("Bea,5.5,"),
                                                                  HasSubstr("Ivan,3,10,-,Export it\n")));
  click("marks.feedback");
  press(KeyCode::Enter);
  EXPECT_EQ(filesInZip(readFile(work / "feedback.zip")).size(), 3U);
}

TEST_P(MarksInWindow, ACommentThatIsBeingTypedStaysWithItsStudent) {
  drop(work / "class");
  click("marks.row#ana.gltf");
  click("marks.comment");
  type("Good");
  EXPECT_EQ(marking().book()->students().at(0).review.comment, "Good");
  click("marks.row#bea.gltf");
  EXPECT_EQ(marking().book()->students().at(0).review.comment, "Good");
  EXPECT_TRUE(marking().book()->students().at(1).review.empty());
}

TEST_P(MarksInWindow, ARowThatIsClickedWhileItsFileComesBackOpensWhenItHas) {
  const std::string rig = MadeRig{}.gltf();
  for (const char* name : {"class/ana.gltf", "class/bea.gltf"}) work.write(name, rig);
  drop(work / "class");
  std::filesystem::rename(work / "class", work / "moved");
  pollsTasks = false;
  shell.input.push({FilesDropped{{work / "moved"}}});
  click("marks.row#bea.gltf");
  pollsTasks = true;
  rest();
  rest();
  EXPECT_THAT(shell.title(), HasSubstr("bea.gltf"));
}

TEST_P(MarksInWindow, NamesAreDrawnInTheirOwnScriptOrAsNumbers) {
  work.write("class/Иван ≈.ms", "x");
  drop(work / "class");
  settle();
  EXPECT_EQ(session.glyphs.legible("Иван ≈ 😀"), "Иван ≈ [1F600]");
  // A letter that was never noted has the stand-in's width.
  EXPECT_NE(measureText(session.fonts().body, "И").x, measureText(session.fonts().body, "\uFFF0").x);
}

ON_BOTH_BACK_ENDS(MarksInWindow);

}  // namespace ballrig
