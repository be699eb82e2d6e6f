#include "editor/jobs/autosave.h"

#include "editor/session/scene_files.h"
#include "editor/session/settings.h"
#include "support/checks.h"
#include "support/open_scene.h"
#include "support/scratch.h"

namespace ballrig {

class Autosaving : public WithOpenScene {
 protected:
  void editAndKeep(Autosave& autosave, double fps) {
    editor.edits.set("fps", fps);
    finishBaking();
    keep(autosave);
  }

  void keep(Autosave& autosave) {
    do {
      autosave.update(editor, editor.take());
      tasks.poll(std::chrono::milliseconds(4));
    } while (autosave.busy());
  }

  Scratch state;
};

TEST_P(Autosaving, OnlyTheWorkOfDeadCopiesIsOfferedAndToOneCopyAtATime) {
  Autosave living(diskFiles(), tasks, state.path());
  editAndKeep(living, 11);
  for (const double fps : {12, 13}) {
    Autosave dying(diskFiles(), tasks, state.path());
    dying.slots.postpone();
    editAndKeep(dying, fps);
  }
  Autosave next(diskFiles(), tasks, state.path());
  ASSERT_EQ(next.slots.orphans().size(), 2U);
  EXPECT_TRUE(Autosave(diskFiles(), tasks, state.path()).slots.orphans().empty());

  recoverFrom(next);
  EXPECT_THAT(editor.document().number("fps"), testing::AnyOf(12, 13));
  EXPECT_EQ(editor.file.origin.preset, "opening");
  EXPECT_TRUE(editor.edits.history.unsaved());
}

TEST_P(Autosaving, RecoveredWorkSurvivesASecondCrashAndGoesOnceSaved) {
  saveAs(state / "mine.json");
  std::optional<Autosave> running(std::in_place, diskFiles(), tasks, state.path());
  editAndKeep(*running, 12);
  for (int crash = 0; crash < 2; ++crash) {
    running.reset();
    recoverFrom(running.emplace(diskFiles(), tasks, state.path()));
    keep(*running);
  }
  EXPECT_EQ(editor.file.origin.file, state / "mine.json");
  EXPECT_EQ(editor.document().number("fps"), 12);
  saveAs(editor.file.origin.file);
  keep(*running);
  EXPECT_TRUE(std::filesystem::is_empty(state / "autosave"));
}

TEST_P(Autosaving, EditsThatDoNotBakeComeBackTooAndCanBeUndone) {
  std::optional<Autosave> running(std::in_place, diskFiles(), tasks, state.path());
  editAndKeep(*running, 12);
  editor.edits.set("expression_x", "1/0");
  editAndKeep(*running, 13);
  const Document faulty = editor.document();
  running.reset();
  recoverFrom(running.emplace(diskFiles(), tasks, state.path()));
  finishBaking();
  EXPECT_EQ(editor.document(), faulty);
  EXPECT_TRUE(editor.bake.error());

  editor.edits.history.undo();
  editAndKeep(*running, 12);
  EXPECT_FALSE(editor.bake.error());
  running.reset();
  recoverFrom(running.emplace(diskFiles(), tasks, state.path()));
  EXPECT_EQ(editor.document().number("fps"), 12);
  EXPECT_FALSE(editor.edits.history.canUndo());
}

TEST_P(Autosaving, ADamagedCopyIsRefusedAndAFolderThatCannotBeWrittenWarnsOnce) {
  state.write("autosave/old/scene.json", "{\"radius\": ");
  Autosave damaged(diskFiles(), tasks, state.path());
  EXPECT_THAT(refusalOf([&] { recoverFrom(damaged); }), HasSubstr("ends too soon"));
  EXPECT_EQ(editor.file.origin.preset, "opening");

  Autosave blocked(diskFiles(), tasks, state.write("a file", ""));
  EXPECT_THROW(editAndKeep(blocked, 12), Error);
  EXPECT_NO_THROW(editAndKeep(blocked, 13));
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
