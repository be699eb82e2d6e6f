#include "support/made_rig.h"
#include "support/shell_driver.h"

namespace ballrig {

class MarksInWindow : public WithShell {
 protected:
  MarksInWindow() {
    work.write("ana.gltf", MadeRig().gltf());
    work.write("bea.gltf", MadeRig{.mistake = Verdict{"wrong_radius"}}.gltf());
    work.write("cut.fbx", "Kaydara FBX Binary  ");
  }
  void finishMarking() {
    do settle();
    while (shell.marks().busy());
  }
  void drop(const Path& path) {
    shell.input.push({FilesDropped{{path}}});
    finishMarking();
  }

  Scratch work;
};

TEST_P(MarksInWindow, ADroppedFolderGivesATableAndAClickOpensTheWorstMoment) {
  drop(work.path());
  ASSERT_EQ(shell.marks().marks().size(), 3U);
  click("marks.row#bea.gltf");
  EXPECT_NEAR(editor.snapshot().difference().values.at(0),
              shell.marks().marks()[1].measures.value().worstErrorDeg, 0.1);
  EXPECT_GT(editor.timeS(), 0);
  fill("marks.radius", "1");
  finishMarking();
  EXPECT_EQ(shell.marks().marks()[1].judgement.verdict, verdicts::kRolls);
  EXPECT_LT(editor.snapshot().difference().values.at(0), 0.1);

  click("marks.save_csv");
  press(KeyCode::Enter);
  EXPECT_THAT(readFile(work / "marks.csv"),
              testing::AllOf(HasSubstr("bea.gltf,Ball,1,"), HasSubstr("cut.fbx,,,,,unreadable")));
  click("marks.close");
  EXPECT_FALSE(shows("marks.save_csv"));
}

TEST_P(MarksInWindow, OneRigOpensAtOnceAndDroppedAgainKeepsOneRow) {
  drop(work / "bea.gltf");
  EXPECT_EQ(editor.file.origin.file.name(), "bea.gltf");
  drop(work.path());
  EXPECT_EQ(shell.marks().marks().size(), 3U);
}

TEST_P(MarksInWindow, TheMenuAsksForAFolder) {
  choose("file", "", "command.mark");
  fill("chooser.folder", work.path());
  click("chooser.this_folder");
  finishMarking();
  EXPECT_TRUE(shows("marks.row#ana.gltf"));
}

TEST_P(MarksInWindow, CopyAsBlenderPythonFillsTheClipboard) {
  choose("file", "copy_blender", "command.copy_blender_scene");
  EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("roll(ball)"));
}

ON_BOTH_BACK_ENDS(MarksInWindow);

}  // namespace ballrig
