#include "editor/keys/key_selection.h"

#include "editor/drag/drag.h"
#include "editor/keys/keying.h"
#include "editor/session/scene_files.h"
#include "importers/open.h"
#include "support/checks.h"
#include "support/open_scene.h"
#include "support/scratch.h"

namespace ballrig {

class Authoring : public WithOpenScene {
 protected:
  [[nodiscard]] std::vector<double> timesS() const {
    std::vector<double> all;
    for (const Keyframe& key : path().keys()) all.push_back(key.timeS);
    return all;
  }

  /// Any one edit, which may well be refused.
  void editAtRandom(Random& random) {
    const std::string track = random.between(0, 1) < 0.6 ? "position" : "radius";
    const glm::dvec3 value = track == "radius" ? glm::dvec3(random.between(0.2, 2), 0, 0) : random.level(3);
    editor.seek(editor.playback.timing().snapped(random.between(0, 7)));
    editor.tools.selection.clear();
    for (const Keyframe& key : editor.document().track(track).keys()) {
      if (random.between(0, 1) < 0.3) editor.tools.selection.insert({track, key.timeS});
    }
    const int kind = static_cast<int>(random.between(0, editor.tools.selection.empty() ? 6 : 12));
    const KeyRef key = editor.tools.selection.empty() ? KeyRef() : *editor.tools.selection.begin();
    const std::vector<std::function<void()>> edits{
        [&] { setValueNow(editor, track, value); },
        [&] { setKey(editor, track); },
        [&] { editor.edits.set("fps", std::round(random.between(5, 60))); },
        [&] { editor.edits.set("expression_z", "t*" + std::to_string(value.x)); },
        [&] { cycleChoice(editor, value.x > 1 ? "stepping" : "euler_order"); },
        [&] {
          for (int i = 1; i < 5; ++i)
            strokeOf(editor, "position", path().valueAt(editor.timeS())).add(0.1 * i, random.level(3), 0.01);
          keepTrailAsPath(editor);
        },
        [&] { deleteKeys(editor, editor.tools.selection); },
        [&] { duplicateKeys(editor); },
        [&] { pasteKeys(editor, pastedInto(editor.document(), copyKeys(editor), editor.timeS())); },
        [&] { KeyMove(editor, key).to(random.between(-1, 1), value / 4.0, true); },
        [&] { setSlopeMode(editor, static_cast<SlopeMode>(random.between(0, 3))); },
        [&] { setSlope(editor, key, SlopeSide::Out, value); }};
    refusalOf(edits.at(static_cast<std::size_t>(kind)));
    editor.edits.history.endGesture();
    editor.refresh({});
  }
};

TEST_P(Authoring, MovedKeysSnapPassOverOthersAndReplaceOnlyWhatTheyAreLeftOn) {
  const Keyframe moved = path().keys()[1];
  editor.tools.selection = {{"position", 1.5}};
  KeyMove move(editor, {"position", 1.5});
  move.to(1.51, glm::dvec3(0), true);
  EXPECT_THAT(timesS(), testing::ElementsAre(0, 3, 5));
  move.to(4.01, glm::dvec3(0), true);
  move.finish();
  EXPECT_THAT(timesS(), testing::ElementsAre(0, 3, 5, 5.5));
  EXPECT_EQ(path().keys().back().value, moved.value);
  EXPECT_EQ(editor.document().timing().durationS, 5.5);
  EXPECT_EQ(editor.tools.selection, (Selection{{"position", 5.5}}));
}

TEST_P(Authoring, KeysCannotBeDraggedBeforeTheStart) {
  editor.tools.selection = {{"position", 3}, {"position", 5}};
  KeyMove(editor, {"position", 5}).to(-9, glm::dvec3(0), true);
  EXPECT_THAT(timesS(), testing::ElementsAre(0, 1.5, 2));
}

TEST_P(Authoring, PastedKeysKeepTheirSpacingAcrossTracks) {
  editor.edits.set("radius", Track(std::vector<Keyframe>{{2, {0.5, 0, 0}}}));
  editor.tools.selection = {{"position", 1.5}, {"position", 3}, {"radius", 2}};
  pasteKeys(editor, pastedInto(editor.document(), copyKeys(editor), 4));
  EXPECT_EQ(editor.tools.selection, (Selection{{"position", 4}, {"position", 5.5}, {"radius", 4.5}}));
  EXPECT_EQ(path().valueAt(5.5), path().valueAt(3));
}

TEST_P(Authoring, ChangingTheFrameRateKeepsKeysAtTheirTimes) {
  editor.edits.set("fps", 7.0);
  EXPECT_THAT(timesS(), testing::ElementsAre(0, 1.5, 3, 5));
}

TEST_P(Authoring, JoinedSlopesMoveTogetherAndBrokenOnesAlone) {
  const Track original = path();
  const KeyRef key{"position", 3};
  editor.tools.selection = {key};
  setSlope(editor, key, SlopeSide::In, {1, 2, 0});
  EXPECT_TRUE(near(path().rateAt(3), {1, 2, 0}));
  setSlopeMode(editor, SlopeMode::Broken);
  setSlope(editor, key, SlopeSide::Out, {3, 0, 0});
  EXPECT_TRUE(near(path().rateAt(3 - 1e-9), {1, 2, 0}, 1e-6));
  setSlopeMode(editor, SlopeMode::Joined);
  EXPECT_TRUE(near(path().rateAt(3), {2, 1, 0}));
  setSlopeMode(editor, SlopeMode::Automatic);
  EXPECT_EQ(path(), original);
}

TEST_P(Authoring, AKeyStaysBrokenWhileAnotherKeysModeIsSet) {
  const KeyRef key{"position", 3};
  editor.tools.selection = {key};
  setSlopeMode(editor, SlopeMode::Broken);
  editor.tools.selection = {{"position", 0}};
  setSlopeMode(editor, SlopeMode::Joined);
  EXPECT_EQ(slopeModeOf(editor, key), SlopeMode::Broken);
}

TEST_P(Authoring, RandomEditsAreUndoneRedoneSavedAndOpenedWhole) {
  Scratch scratch;
  for (unsigned seed = 1; seed <= 5; ++seed) {
    Random random(seed);
    openPreset(editor, "opening");
    std::vector<Document> steps{editor.document()};
    for (int i = 0; i < 60; ++i) {
      editAtRandom(random);
      if (editor.document() != steps.back()) steps.push_back(editor.document());
    }
    ASSERT_GT(steps.size(), 30U);
    for (std::size_t i = steps.size() - 1; i > 0; --i) {
      ASSERT_EQ(editor.document(), steps[i]);
      editor.edits.history.undo();
    }
    EXPECT_FALSE(editor.edits.history.canUndo());
    for (const Document& step : steps) {
      ASSERT_EQ(editor.document(), step);
      saveAs(scratch / "a.json");
      ASSERT_EQ(loadSource({.file = scratch / "a.json"}, {}, assets).take->document(), step);
      editor.edits.history.redo();
    }
  }
}

TEST_P(Authoring, KeysCannotBePastedWhereAnotherLessonHasAPlainNumberOfThatName) {
  const KeyClipboard speeds{{"speed", {Keyframe{0, {3, 0, 0}}}}};
  EXPECT_FALSE(canPaste(editor, speeds));
  openPreset(editor, "fountain");
  EXPECT_TRUE(canPaste(editor, speeds));
}

TEST_P(Authoring, AVectorCannotBePastedIntoANumberOfTheSameName) {
  const KeyClipboard turns{{"turn", {Keyframe{0, {0, 0, 60}}}}};
  openPreset(editor, "half-angle");
  EXPECT_TRUE(canPaste(editor, turns));
  openPreset(editor, "walk-round");
  EXPECT_FALSE(canPaste(editor, turns));
}

TEST_P(Authoring, ASaveThatFailsLeavesTheSceneOpenAndUnsaved) {
  editor.edits.set("fps", 12.0);
  EXPECT_THROW(saveAs("/proc/none/a.json"), Error);
  EXPECT_TRUE(editor.edits.history.unsaved());
  EXPECT_EQ(editor.file.origin.preset, "opening");
}

TEST_P(Authoring, ASceneMovedWithItsTextureStillFindsIt) {
  Scratch scratch;
  useFile(editor,
          readChosenFile(editor.document(), "texture", scratch.writePng("old/maps/a.png", rgba(0)), assets));
  saveAs(scratch / "old/a.json");
  std::filesystem::rename(scratch / "old", scratch / "new");
  editor.open(loadSource({.file = scratch / "new/a.json"}, {}, assets));
  EXPECT_EQ(editor.document().text("texture"), scratch / "new/maps/a.png");
  EXPECT_TRUE(editor.take().info().warnings.empty());
}

ON_BOTH_BACK_ENDS(Authoring);

}  // namespace ballrig
