
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

namespace {

class NoFileIsLost : public WithShell {
 protected:
  /// Opens `mine.json`, edits it, and saves after another program has written `kTheirs` there.
  void saveOverAChange() {
    drop(home.write("mine.json", R"({"fps": 10})"));
    editor.edits.set("fps", 12.0);
    home.write("mine.json", kTheirs);
    press('S', {.ctrl = true});
  }

  static constexpr const char* kTheirs = R"({"fps": 11})";
};

}  // namespace

TEST_P(NoFileIsLost, AnExportNeitherProposesNorAcceptsTheImportedTrackEvenAfterASave) {
  const std::string table = "t,x,y\n0,0,0\n1,3,4\n";
  drop(home.write("ball.csv", table));
  for (const char* proposed : {"ball-2.csv", "ball-3.csv"}) {
    choose("file", "export", "command.export.csv");
    click("chooser.save");
    while (shell.exporting()) settle();
    EXPECT_THAT(readFile(home / proposed), testing::StartsWith("frame,t,"));

    choose("file", "export", "command.export.csv");
    fill("chooser.name", "ball");
    EXPECT_FALSE(shows("chooser.replace") || shell.exporting());
    click("ui.cancel");
    press('S', {.ctrl = true});
    if (shows("chooser.save")) click("chooser.save");
  }
  EXPECT_EQ(editor.file.origin.file, home / "ball.json");
  EXPECT_EQ(readFile(home / "ball.csv"), table);
}

TEST_P(NoFileIsLost, SavingOverAnotherProgramsChangeAsksAndCancelKeepsBoth) {
  saveOverAChange();
  EXPECT_TRUE(shows("changed.replace"));
  press(KeyCode::Escape);
  EXPECT_EQ(readFile(home / "mine.json"), kTheirs);
  EXPECT_TRUE(editor.edits.history.unsaved());
}

TEST_P(NoFileIsLost, EnterAtEveryQuestionKeepsBothVersions) {
  saveOverAChange();
  press(KeyCode::Enter);
  press(KeyCode::Enter);
  EXPECT_EQ(readFile(home / "mine.json"), kTheirs);
  EXPECT_THAT(readFile(home / "mine-2.json"), HasSubstr("\"fps\": 12"));
}

TEST_P(NoFileIsLost, ReplaceSavesAndTheSameBytesOrAMissingFileAskNothing) {
  saveOverAChange();
  click("changed.replace");
  const std::string saved = readFile(home / "mine.json");
  EXPECT_THAT(saved, HasSubstr("\"fps\": 12"));
  home.write("mine.json", saved);
  press('S', {.ctrl = true});
  std::filesystem::remove(home / "mine.json");
  press('S', {.ctrl = true});
  EXPECT_EQ(readFile(home / "mine.json"), saved);
}

TEST_P(NoFileIsLost, QuittingWaitsForTheAnswer) {
  saveOverAChange();
  press(KeyCode::Escape);
  press('Q', {.ctrl = true});
  click("unsaved.save");
  EXPECT_FALSE(shell.hasQuit());
  click("changed.replace");
  EXPECT_TRUE(shell.hasQuit());
}

TEST_P(NoFileIsLost, RecoveredWorkKeepsItsCommentsAndStillKnowsWhichVersionItCameFrom) {
  const std::string text = "// Week 3\n{\"view\": {\"later\": 1}}";
  drop(home.write("mine.json", text));
  editor.edits.set("fps", 12.0);
  killAndRecover();
  home.write("mine.json", kTheirs);
  EXPECT_TRUE(editor.file.origin.changedOnDisk(diskFiles()));
  home.write("mine.json", text);
  press('S', {.ctrl = true});
  EXPECT_THAT(readFile(home / "mine.json"),
              testing::AllOf(HasSubstr("// Week 3"), HasSubstr("\"later\": 1"), HasSubstr("\"fps\": 12")));
}

TEST_P(NoFileIsLost, TheUsersFilesStayProtectedDuringTheClass) {
  drop(home.write("ball.csv", "t,x,y\n0,0,0\n1,3,4\n"));
  press(KeyCode::PageDown);
  choose("file", "export", "command.export.csv");
  fill("chooser.name", home / "ball.csv");
  EXPECT_TRUE(guide().running() && shows("chooser.save"));
  EXPECT_FALSE(shell.exporting());
}

TEST_P(NoFileIsLost, AnExportDoesNotProposeATableThatLiesBesideTheScene) {
  home.write("ball.csv", "measured last week");
  drop(home.write("ball.json", "{}"));
  choose("file", "export", "command.export.csv");
  press(KeyCode::Enter);
  while (shell.exporting()) settle();
  EXPECT_THAT(readFile(home / "ball-2.csv"), testing::StartsWith("frame,t,"));
}

TEST_P(NoFileIsLost, OpeningTheFileThatIsThenSavedShowsWhatWasSaved) {
  drop(home.write("mine.json", R"({"fps": 10})"));
  std::filesystem::last_write_time(home / "mine.json",
                                   std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
  editor.edits.set("fps", 12.0);
  drop(home / "mine.json");
  click("unsaved.save");
  EXPECT_EQ(editor.document().number("fps"), 12);
}

TEST_P(NoFileIsLost, UndoBringsBackEachTrailThatPlayingOrEscDiscardedInItsTurn) {
  const auto tip = [&] { return editor.preview.trail().value().stroke.tip().position; };
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(40, 0));
  const glm::dvec3 first = tip();
  press(KeyCode::Space);
  wait(0.5);
  fill("parameter.radius#0", "2");
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(0, 30));
  const glm::dvec3 second = tip();
  press(KeyCode::Escape);

  press('Z', {.ctrl = true});
  EXPECT_EQ(tip(), second);
  press('Z', {.ctrl = true});
  press('Y', {.ctrl = true});
  EXPECT_EQ(tip(), second);
  for (int i = 0; i < 2; ++i) press('Z', {.ctrl = true});
  EXPECT_FALSE(editor.preview.trail() || editor.edits.history.unsaved());
  press('Z', {.ctrl = true});
  EXPECT_TRUE(tip() == first && editor.timeS() == 0 && !editor.playback.playing());
}

TEST_P(NoFileIsLost, SaveSaysThatATrailIsLeftOutAnExportAsksAndAKillKeepsItWithTheWork) {
  drop(home.write("mine.json", "{}"));
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(40, 0));
  const glm::dvec3 tip = editor.preview.trail().value().stroke.tip().position;
  press('S', {.ctrl = true});
  EXPECT_THAT(shell.notice().text(), HasSubstr("without what you dragged"));
  editor.edits.set("fps", 12.0);
  press('M');
  killAndRecover();
  EXPECT_TRUE(editor.preview.trail().value().stroke.tip().position == tip &&
              editor.view.panes == Panes::Left);

  choose("file", "export", "command.export.csv");
  click("trail.keep");
  EXPECT_TRUE(shows("chooser.name"));
  EXPECT_TRUE(near(path().keys().back().value, tip));
}

TEST_P(NoFileIsLost, WorkThatWasLeftBehindIsDiscardedOnlyAfterAQuestion) {
  editor.edits.set("fps", 12.0);
  killAndRestart();
  click("recovery.discard");
  press(KeyCode::Enter);
  killAndRestart();
  click("recovery.discard");
  click("recovery.discard#sure");
  killAndRestart();
  EXPECT_FALSE(shows("recovery.recover"));
}

ON_BOTH_BACK_ENDS(NoFileIsLost);

}  // namespace ballrig
