#include "importers/open.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/shell_driver.h"

namespace ballrig {

class Panels : public WithShell {};

TEST_P(Panels, TypingFiresNoShortcutAndIsOneStep) {
  fill("parameter.expression_z", "min(t, posX) + 1");
  EXPECT_EQ(editor.document().text("expression_z"), "min(t, posX) + 1");
  EXPECT_TRUE(editor.view.panes == Panes::Both && !editor.tools.autoKey && !editor.playback.playing());
  press('Z', {.ctrl = true});
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Panels, AMistakeIsShownInPlaceWhileTheLastGoodPoseStays) {
  for (const char* text : {"0.5 +* 2", "0.5/(t-1)"}) {
    fill("parameter.expression_z", "0.5");
    fill("parameter.expression_z", text);
    EXPECT_TRUE(shows("mistake#expression_z")) << text;
    EXPECT_EQ(shown().pose.left.eulerRad.z, 0.5) << text;
  }
  click("ui.reset#expression_z");
  EXPECT_FALSE(shows("mistake#expression_z"));
  EXPECT_EQ(shown().pose.left.eulerRad.z, 0);
}

TEST_P(Panels, LeavingAMistakeBehindKeepsNoFragmentOfIt) {
  fill("parameter.expression_y", "2*posz/radius");
  EXPECT_TRUE(shows("mistake#expression_y"));
  click("parameter.expression_z");
  type("+1*");
  click("mode.left");
  EXPECT_FALSE(editor.edits.history.unsaved() || editor.edits.history.canUndo());
}

TEST_P(Panels, TabFollowsAKeyToItsNewRow) {
  const Keyframe other = path().keys()[2];
  click("group.keys");
  click("keys.time#position 1");
  for (const char* text : {"4", "2,5", "-2"}) {
    type(text);
    press(KeyCode::Tab);
    settle();
  }
  press(KeyCode::Escape);
  EXPECT_EQ(path().keys()[1], other);
  EXPECT_EQ(path().keys()[2], (Keyframe{4, {2.5, -2, 0}}));
}

TEST_P(Panels, TheKeyListAddsMovesChangesAndDeletes) {
  fill("transport.frame", "30");
  click("group.keys");
  click("keys.add");
  fill("keys.time#position 1", "0,75");
  fill("keys.value#position 1 1", "-2");
  click("keys.interpolation#position 1");
  click("keys.linear");
  const Keyframe key = path().keys()[1];
  EXPECT_TRUE(key.timeS == 0.75 && key.value.y == -2 && key.interpolation == Interpolation::Linear);
  click("keys.go#position 1");
  EXPECT_EQ(editor.timeS(), 0.75);
  press(KeyCode::Delete);
  click("keys.delete#position 0");
  EXPECT_EQ(path().keys().size(), 3U);
  for (int i = 0; i < 6; ++i) press('Z', {.ctrl = true});
  EXPECT_FALSE(editor.edits.history.unsaved() || editor.edits.history.canUndo());
}

TEST_P(Panels, ABadNumberGetsAMessageAndChangesNothing) {
  fill("parameter.radius#0", "-1");
  EXPECT_THAT(shell.notice().text(), HasSubstr("Radius: -1 is out of range"));
  fill("parameter.radius#0", "%n{}");
  EXPECT_THAT(shell.notice().text(), HasSubstr("\"%n{}\" is not a number"));
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Panels, ABadFileGetsTheCommandLinesMessageAndTheSceneStays) {
  Scratch scratch;
  const Document open = editor.document();
  for (const auto& file : {std::pair("bad.json", "bad.json: raduis: Unknown key"),
                           std::pair("bad.png", "bad.png: This is not a PNG")}) {
    shell.input.push({FilesDropped{{scratch.write(file.first, R"({"raduis": 2})")}}});
    settle();
    EXPECT_THAT(shell.notice().text(), HasSubstr(file.second));
    EXPECT_EQ(editor.document(), open);
  }
}

TEST_P(Panels, ATextureIsChosenAndTheSceneIsSavedAndOpenedAgain) {
  Scratch scratch;
  const std::string texture = scratch.writePng("my map.png", rgba(0x00FF00));
  click("group.shape");
  click("parameter.texture");
  fill("chooser.name", texture);
  EXPECT_EQ(editor.document().text("texture"), texture);
  EXPECT_THAT(shell.title(), testing::StartsWith("*"));

  press('S', {.ctrl = true});
  type(scratch / "class");
  press(KeyCode::Enter);
  EXPECT_EQ(shell.title(), "class.json - Ball Rig");
  const Document saved = editor.document();
  openPreset("roll", "circle");
  EXPECT_EQ(shell.title(), "Circle - Ball Rig");
  press('O', {.ctrl = true});
  fill("chooser.folder", scratch.path());
  click("chooser.entry#class.json");
  click("chooser.open");
  EXPECT_EQ(editor.document(), saved);
}

TEST_P(Panels, UnsavedWorkIsNeverLostWithoutAQuestion) {
  Scratch scratch;
  const std::string existing = scratch.write("old.json", "{}");
  press('O');
  shell.requestQuit();
  settle();
  click("ui.cancel");
  EXPECT_FALSE(shell.hasQuit());

  shell.requestQuit();
  settle();
  click("unsaved.save");
  fill("chooser.name", existing);
  EXPECT_FALSE(shell.hasQuit());
  click("chooser.replace");
  EXPECT_TRUE(shell.hasQuit());
  EXPECT_EQ(loadSource({.file = existing}, {}, assets).take->document().text("euler_order"), "XZY");
}

TEST_P(Panels, EveryControlIsInsideTheWindowClearOfTheOthersAndHasHelp) {
  for (const glm::dvec2& size :
       {glm::dvec2(1024, 768), glm::dvec2(1280, 720), glm::dvec2(1366, 768), glm::dvec2(3840, 2160)}) {
    resize(size);
    auto rectangles = shell.widgets().rectangles();
    rectangles.erase("timeline.span");  // A part of the timeline, and no widget.
    for (const auto& [name, rect] : rectangles) {
      // The inspector scrolls, so the last folds may be cut by its foot.
      const double bottom = name.starts_with("group.") ? rect.min.y : rect.max().y;
      EXPECT_TRUE(rect.min.x >= 0 && rect.min.y >= 0 && rect.max().x <= size.x && bottom <= size.y) << name;
      EXPECT_TRUE(name.starts_with("menu.") || english().has(name.substr(0, name.find('#')) + ".help"))
          << name;
      for (const auto& [otherName, other] : rectangles) {
        const glm::dvec2 overlap = glm::min(rect.max(), other.max()) - glm::max(rect.min, other.min);
        EXPECT_TRUE(name == otherName || overlap.x < 1 || overlap.y < 1)
            << name << " and " << otherName << " at " << size.x;
      }
    }
  }
}

TEST_P(Panels, FoldedThingsAreOffUntilAskedFor) {
  const auto nodes = [&] { return shell.stage().panes.at(0).scene.nodes.size(); };
  const std::size_t before = nodes();
  EXPECT_FALSE(shows("overlay.ghost") || shows("readout.matrix#left"));
  EXPECT_FALSE(shows("keys.add") || shows("parameter.shape#0") || shows("parameter.driver"));
  click("group.euler");
  click("group.contact");
  click("group.numbers");
  EXPECT_TRUE(shows("readout.matrix#left"));
  choose("view", "show", "overlay.ghost");
  EXPECT_EQ(nodes(), before + 1);
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Panels, TabGoesToTheNextFieldButNeverIntoTheFirst) {
  press(KeyCode::Tab);
  EXPECT_FALSE(ImGui::GetIO().WantTextInput);
  click("parameter.position#0");
  type("1");
  press(KeyCode::Tab);
  type("2");
  press(KeyCode::Enter);
  EXPECT_TRUE(near(path().valueAt(0), {1, 2, 0}));
}

ON_BOTH_BACK_ENDS(Panels);

}  // namespace ballrig
