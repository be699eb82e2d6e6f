#include "editor/work/autosave.h"

#include <filesystem>

#include "editor/session/settings.h"
#include "editor/work/scene_work.h"
#include "support/checks.h"
#include "support/open_scene.h"
#include "support/scratch.h"

namespace ballrig {

class Autosaving : public WithOpenScene {
 protected:
  std::unique_ptr<Autosave> startRun(Autosave::Keeps keeps = Autosave::Keeps::UnsavedWork) {
    return std::make_unique<Autosave>(assets, tasks, state / "state", std::vector<Work*>{&scene}, keeps);
  }
  void editAndKeep(Autosave& autosave, double fps) {
    editor.edits.set("fps", fps);
    keep(autosave);
  }
  void keep(Autosave& autosave) {
    do {
      autosave.update(english(), {}, clockS += 0.1);
      tasks.poll(std::chrono::milliseconds(4));
    } while (autosave.nextUpdateInS(clockS));
  }
  void recover(Autosave& autosave) {
    editor.open(loadSource({.preset = "circle"}, {}, assets));
    autosave.load()({})();
    autosave.flush(english(), {});
    autosave.dismissFirst(true);
  }

  Scratch state;
  SceneWork scene{editor};
  double clockS = 0;
};

TEST_P(Autosaving, OnlyTheWorkOfDeadRunsIsOfferedAndToOneRunAtATime) {
  const auto living = startRun();
  editAndKeep(*living, 11);
  for (const double fps : {12, 13}) editAndKeep(*startRun(), fps);
  const auto next = startRun();
  ASSERT_EQ(next->abandoned().size(), 2U);
  EXPECT_TRUE(startRun()->abandoned().empty());
  recover(*next);
  EXPECT_THAT(editor.document().number("fps"), testing::AnyOf(12, 13));
  EXPECT_EQ(editor.file.origin.preset, "opening");
  EXPECT_TRUE(scene.unsaved());
}

TEST_P(Autosaving, RecoveredWorkSurvivesASecondCrashAndGoesOnceSaved) {
  scene.origin() = {.file = state / "mine.json", .contentHash = 77};
  editAndKeep(*startRun(), 12);
  recover(*startRun());
  const auto last = startRun();
  recover(*last);
  EXPECT_EQ(editor.file.origin.file, state / "mine.json");
  EXPECT_EQ(editor.file.origin.contentHash, 77U);
  EXPECT_EQ(editor.document().number("fps"), 12);
  scene.version(false).markSaved();
  keep(*last);
  EXPECT_TRUE(std::filesystem::is_empty(state / "state/autosave"));
}

TEST_P(Autosaving, EditsThatDoNotBakeComeBackAndUndoTakesBackOnlyTheFault) {
  editor.edits.set("expression_x", "1/0");
  editAndKeep(*startRun(), 13);
  const Document faulty = editor.document();
  recover(*startRun());
  finishBaking();
  EXPECT_EQ(editor.document(), faulty);
  EXPECT_TRUE(editor.bake.error());
  editor.edits.history.undo();
  finishBaking();
  EXPECT_FALSE(editor.bake.error());
  EXPECT_EQ(editor.document().number("fps"), 13);
}

TEST_P(Autosaving, ACopyOpensAsAnOrdinarySceneAndOneWithNoNoteIsUntitled) {
  editAndKeep(*startRun(), 12);
  EXPECT_EQ(
      loadSource({.file = startRun()->abandoned().at(0).fileOf("scene")}, {}, assets).take->timing().fps, 12);
  startRun()->dismissFirst(true);
  state.write("state/autosave/plain/scene.json", R"({"fps": 14})");
  recover(*startRun());
  EXPECT_TRUE(editor.document().number("fps") == 14 && scene.unsaved() && editor.file.origin.name().empty());
}

TEST_P(Autosaving, ADamagedCopyIsNamedAndLeftOnTheDisk) {
  const std::string file = state.write("state/autosave/old/scene.json", "{\"radius\": ");
  EXPECT_THAT(refusalOf([&] { recover(*startRun()); }),
              testing::AllOf(testing::HasSubstr("ends too soon"), testing::HasSubstr("scene.json")));
  EXPECT_TRUE(std::filesystem::exists(file));
}

TEST_P(Autosaving, AFailedWriteIsToldOnceAndTriedAgainWithNoFurtherEdit) {
  const std::string obstacle = state.write("state", "a file where the folder should be");
  auto run = startRun();
  EXPECT_THROW(editAndKeep(*run, 12), Error);
  EXPECT_NO_THROW(run->update(english(), {}, clockS += 60));
  std::filesystem::remove(obstacle);
  keep(*run);
  run.reset();
  recover(*startRun());
  EXPECT_EQ(editor.document().number("fps"), 12);
}

TEST_P(Autosaving, SavedWorkIsKeptOnlyForAReloadAndIsNeverOffered) {
  keep(*startRun(Autosave::Keeps::AllWork));
  const std::string slot = diskFiles().list(state / "state/autosave").at(0).name;
  EXPECT_TRUE(startRun()->offerFirst(slot));
  const auto next = startRun();
  EXPECT_TRUE(next->abandoned().empty());
  next->sweep();
  EXPECT_TRUE(std::filesystem::is_empty(state / "state/autosave"));
}

TEST(Settings, TwoCopiesShareTheRecentFilesAndDamageIsForgiven) {
  Scratch folder;
  folder.write("settings.json", "{\"recent\": 3");
  Settings one(diskFiles(), folder.path());
  Settings other(diskFiles(), folder.path());
  one.noteRecentFile("/a.json");
  other.noteRecentFile("/b.json");
  one.noteRecentFile("/x/../a.json");
  EXPECT_THAT(Settings(diskFiles(), folder.path()).recentFiles(),
              testing::ElementsAre(diskFiles().resolved("/a.json"), diskFiles().resolved("/b.json")));
}

ON_BOTH_BACK_ENDS(Autosaving);

}  // namespace ballrig
