#include <sys/stat.h>
#include <fstream>

#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

namespace {

/// A named pipe stands for a slow file: its reader cannot go on until the test lets it. So a window that read
/// on its own thread would never get to the test's next line.
class SlowFiles : public WithShell {
 protected:
  std::string dropPipe(const std::string& name) {
    std::string path = home / name;
    EXPECT_EQ(mkfifo(path.c_str(), 0600), 0);
    awaitsFiles = false;
    shell.input.push({FilesDropped{{path}}});
    settle();
    return path;
  }

  /// It leaves a plain file in the pipe's place, for whatever reads it next.
  void feed(const std::string& path, const std::string& bytes) {
    {
      std::ofstream pipe(path, std::ios::binary);
      std::filesystem::rename(home.write("plain", bytes), path);
      pipe << bytes;
    }
    awaitsFiles = true;
    settle();
  }

  std::string clip = readFile(BALLRIG_SOURCE_DIR "/tests/samples/bow.bvh");
};

}  // namespace

TEST_P(SlowFiles, AClipIsPutInTheSceneOnceItHasComeAndUndoneInOneStep) {
  open("walk-round");
  const Document before = editor.document();
  const std::string path = dropPipe("slow.bvh");
  EXPECT_TRUE(shows("ui.please_wait"));
  EXPECT_EQ(editor.document(), before);
  feed(path, clip);
  EXPECT_EQ(editor.take().document().text("clip"), path);
  press('Z', {.ctrl = true});
  EXPECT_EQ(editor.document(), before);
}

TEST_P(SlowFiles, ThePlayheadRunsOnWhileATextureComes) {
  editor.playback.play();
  const std::string path = dropPipe("slow.png");
  const double startS = editor.timeS();
  wait(0.5);
  EXPECT_NEAR(editor.timeS() - startS, 0.5, 0.02);
  feed(path, readFile(home.writePng("real.png", rgba(0))));
  EXPECT_EQ(editor.document().text("texture"), path);
}

TEST_P(SlowFiles, CancellingDoesNotWaitForTheReaderWhoseResultIsDropped) {
  const Document before = editor.document();
  const std::string path = dropPipe("slow.json");
  click("ui.cancel#slow");
  EXPECT_FALSE(shows("ui.please_wait"));
  feed(path, R"({"radius": 2})");
  wait(0.2);
  EXPECT_EQ(editor.document(), before);
}

TEST_P(SlowFiles, AFaultThatComesLateIsStillNamed) {
  open("walk-round");
  feed(dropPipe("slow.bvh"), "HIERARCHY\nnonsense");
  EXPECT_THAT(shell.notice().text(), testing::AllOf(HasSubstr("slow.bvh"), HasSubstr("line 2")));
  EXPECT_FALSE(editor.edits.history.canUndo());
}

TEST_P(SlowFiles, QuittingGivesUpAnOpen) {
  const std::string path = dropPipe("slow.json");
  shell.requestQuit();
  EXPECT_TRUE(shell.hasQuit());
  feed(path, "{}");
}

// A read that blocks has no slices to be cut into.
INSTANTIATE_TEST_SUITE_P(, SlowFiles, testing::Values(TaskBackEnd::Threads), backEndName);

}  // namespace ballrig
