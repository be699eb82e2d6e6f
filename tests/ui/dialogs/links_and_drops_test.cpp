#include <imgui.h>
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

namespace {

class LinksAndDrops : public WithShell {
 protected:
  LinksAndDrops() {
    // Or the test would use the real clipboard on Windows.
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](void*) {
      return static_cast<std::string*>(ImGui::GetIO().ClipboardUserData)->c_str();
    };
    io.SetClipboardTextFn = [](void*, const char* text) {
      *static_cast<std::string*>(ImGui::GetIO().ClipboardUserData) = text;
    };
  }

  std::string clipboard;
};

}  // namespace

TEST_P(LinksAndDrops, APastedLinkBringsBackWhatWasOnTheScreen) {
  open("circle");
  press('M');
  editor.seek(1.5);
  const Document document = editor.document();
  const Panes panes = editor.view.panes;
  click("menu.file");
  click("command.copy_link#menu");
  open("opening");
  press('V', {.ctrl = true});
  EXPECT_EQ(editor.document(), document);
  EXPECT_EQ(editor.view.panes, panes);
  EXPECT_EQ(editor.timeS(), 1.5);
}

TEST_P(LinksAndDrops, ADamagedLinkLeavesTheSceneAndAGoodOneAsksAboutUnsavedWork) {
  const Document before = editor.document();
  clipboard = "ballrig.html#scene=%7B%22radi";
  press('V', {.ctrl = true});
  EXPECT_THAT(shell.notice().text(), HasSubstr("link cannot be opened"));
  EXPECT_EQ(editor.document(), before);

  editor.edits.history.change(before.with("fps", 24.0));
  clipboard = "ballrig.html#preset=circle";
  press('V', {.ctrl = true});
  EXPECT_TRUE(shows("unsaved.discard"));
}

TEST_P(LinksAndDrops, AClipDroppedWithItsSkeletonOpensInEitherOrder) {
  const Path samples = BALLRIG_SOURCE_DIR "/tests/samples";
  for (const auto& names : {std::pair("kick.asf", "kick.amc"), std::pair("kick.amc", "kick.asf")}) {
    open("opening");
    shell.input.push({FilesDropped{{samples / names.first, samples / names.second}}});
    settle();
    EXPECT_EQ(editor.file.origin.file.name(), "kick.amc");
  }
}

ON_BOTH_BACK_ENDS(LinksAndDrops);

}  // namespace ballrig
