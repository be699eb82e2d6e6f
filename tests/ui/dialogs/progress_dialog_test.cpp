
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

namespace {

class SlowBakes : public WithShell {
 protected:
  void beginLongBake() {
    awaitsFiles = false;
    editor.edits.history.change(editor.document()
                                    .with("driver", "free")
                                    .with("surface", "0.1*(x^2 + y^2)")
                                    .with("start", glm::dvec3(2, 0, 0))
                                    .with("duration", 3600.0));
  }
};

}  // namespace

TEST_P(SlowBakes, AFileThatIsSlowToBakeCanBeCancelled) {
  const Document before = editor.document();
  awaitsFiles = false;
  shell.input.push({FilesDropped{{home.write(
      "slow.json",
      R"json({"driver": "free", "surface": "0.1*(x^2 + y^2)", "start": [2, 0], "duration": 3600})json")}}});
  settle();
  click("ui.cancel#slow");
  EXPECT_FALSE(shows("ui.please_wait"));
  EXPECT_EQ(editor.document(), before);
}

TEST_P(SlowBakes, TheClassStartsAtOnceDuringABakeWhichGoesOnAfterwards) {
  beginLongBake();
  const Document mine = editor.document();
  press(KeyCode::PageDown);
  EXPECT_TRUE(guide().running());
  EXPECT_EQ(editor.own().edits.staged(), mine);
  press(KeyCode::Escape);
  EXPECT_EQ(editor.document(), mine);
  EXPECT_TRUE(editor.bake.baking());
}

TEST_P(SlowBakes, AnExportWaitsForABakeInADialog) {
  beginLongBake();
  choose("file", "export", "command.export.csv");
  EXPECT_TRUE(shows("ui.please_wait"));
  EXPECT_FALSE(shows("chooser.name"));
}

TEST_P(SlowBakes, QuittingWaitsForAnExportUnlessItIsCalledOff) {
  pollsTasks = false;
  choose("file", "export", "command.export.png");
  fill("chooser.name", home / "a.png");
  press('Q', {.ctrl = true});
  click("export.stay");
  EXPECT_FALSE(shell.hasQuit());

  press('Q', {.ctrl = true});
  EXPECT_FALSE(shell.hasQuit());
  pollsTasks = true;
  while (shell.exporting()) settle();
  EXPECT_TRUE(shell.hasQuit());
  EXPECT_TRUE(std::filesystem::exists(home / "a.png"));
}

ON_BOTH_BACK_ENDS(SlowBakes);

}  // namespace ballrig
