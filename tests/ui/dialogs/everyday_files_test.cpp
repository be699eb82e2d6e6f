#include "editor/session/scene_files.h"
#include "formats/tables/track_table.h"
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class EverydayFiles : public WithShell {
 protected:
  void drop(const std::string& name, const std::string& text) { WithShell::drop(home.write(name, text)); }
};

TEST_P(EverydayFiles, AnUnclearTableOpensThePreviewWhereColumnsUnitsAndRateArePicked) {
  drop("a.csv", "scorer,a,a,a\ncoords,x,y,p\n0,0,0,0\n50,300,100,200\n");
  click("columns.y");
  click("columns.y#4");
  click("columns.x_unit#cm");
  fill("columns.fps", "25");
  click("chooser.open");
  settle();
  EXPECT_NEAR(path().keys().back().timeS, 2, 1e-12);
  EXPECT_TRUE(near(path().keys().back().value, {3, 2, 0}));

  click("import.columns");
  click("columns.y");
  click("columns.y#none");
  click("chooser.open");
  settle();
  EXPECT_NEAR(path().keys().back().timeS, 2, 1e-12);
  EXPECT_TRUE(near(path().keys().back().value, {3, 0, 0}));
}

TEST_P(EverydayFiles, ATrackInPixelsTakesItsScaleAndKeepsItWhenPickedAgain) {
  drop("a.csv", "scorer,a,a\ncoords,u,v\n0,0,0\n50,300,100\n");
  EXPECT_FALSE(shows("columns.pixels"));
  click("columns.x_unit#px");
  fill("columns.pixels", "200");
  click("columns.y_down");
  press(KeyCode::Enter);
  settle();
  EXPECT_TRUE(near(path().keys().back().value, {1.5, -0.5, 0}));

  click("import.columns");
  EXPECT_TRUE(shows("columns.pixels"));
  click("chooser.open");
  settle();
  EXPECT_TRUE(near(path().keys().back().value, {1.5, -0.5, 0}));
}

TEST(TablePreviews, RepeatedNamesAreToldApartByTheRowThatNamesTheirObjects) {
  EXPECT_THAT(
      previewOf("scorer,a,a,a,a\nbodyparts,ball,ball,hand,hand\ncoords,x,y,x,y\n0,1,2,3,4\n1,1,2,3,4\n", ',')
          .owners,
      testing::ElementsAre("", "ball", "ball", "hand", "hand"));
  EXPECT_THAT(previewOf("A throw\nt,x,y\n0,1,2\n1,1,2\n", ',').owners, testing::ElementsAre("", "", ""));
}

TEST_P(EverydayFiles, CancellingTheFolderToMarkLeavesTheScriptOpen) {
  press('S');
  choose("file", "", "command.mark");
  press(KeyCode::Escape);
  EXPECT_TRUE(shows("rig.close"));
}

TEST_P(EverydayFiles, TheChooserMakesAFolderAndSavesInIt) {
  drop("a.json", "{}");
  press('S', {.ctrl = true, .shift = true});
  click("chooser.new_folder");
  type("week 2");
  press(KeyCode::Enter);
  click("chooser.save");
  EXPECT_TRUE(diskFiles().exists(home / "week 2/a.json"));
}

TEST_P(EverydayFiles, ANewBaseDropsTheOldTargetsRatherThanFail) {
  open("turning-fish");
  const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  const auto use = [&](const char* key, const std::string& name, const std::string& text) {
    useFile(editor, readChosenFile(editor.document(), key, home.write(name, text), assets));
    settle();
    EXPECT_FALSE(editor.bake.error()) << name;
  };
  use("base", "a.obj", triangle);
  use("target_1", "b.obj", triangle);
  use("base", "c.obj", triangle + "v 0 0 1\n");
  use("target_1", "d.obj", triangle + "v 0 0 2\n");
}

TEST_P(EverydayFiles, AnErrorFromAFieldHasItsLabel) {
  open("one-bounce");
  fill("parameter.walls.bounce#0", "much");
  EXPECT_THAT(shell.notice().text(), testing::StartsWith(english()("parameter.walls.bounce") + ": "));
  Notice notice(editor, english());
  notice.warn(InputError({"error.expression_empty"}, {.key = "expression_y"}));
  EXPECT_THAT(notice.text(), testing::StartsWith("Euler expressions (rad), Y: "));
}

ON_BOTH_BACK_ENDS(EverydayFiles);

}  // namespace ballrig
