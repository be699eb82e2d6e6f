#include "editor/keys/keying.h"

#include "editor/session/scene_files.h"
#include "support/checks.h"
#include "support/open_scene.h"
#include "support/scratch.h"

namespace ballrig {

class Keying : public WithOpenScene {};

TEST_P(Keying, DeletingTheLastKeyDoesNotShortenTheTimeline) {
  deleteKeys(editor, {{"position", 5}});
  finishBaking();
  EXPECT_EQ(path().keys().back().timeS, 3);
  EXPECT_EQ(editor.take().timing().durationS, 5);
}

TEST_P(Keying, AMovedKeyKeepsItsSelectionAndStretchesTheTimeline) {
  editor.tools.selection = {{"position", 3}};
  replaceKey(editor, {"position", 3}, {7, {1, 1, 0}});
  EXPECT_EQ(editor.tools.selection, (Selection{{"position", 7}}));
  EXPECT_EQ(editor.document().timing().durationS, 7);
}

TEST_P(Keying, AnEditThatIsRefusedChangesNothing) {
  EXPECT_THAT(refusalOf([&] {
                replaceKey(editor, {"position", 3}, {5, {1, 1, 0}});
              }),
              HasSubstr("position: Two keys"));
  EXPECT_THAT(refusalOf([&] {
                replaceKey(editor, {"position", 3}, {9, {1e9, 1, 0}});
              }),
              HasSubstr("out of range"));
  EXPECT_THAT(refusalOf([&] { replaceKey(editor, {"position", 3}, {4000, {1, 1, 0}}); }), HasSubstr("3600"));
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Keying, AValueIsConstantUntilItIsKeyedAndThenKeepsItsOldValueAtTheStart) {
  editor.seek(2);
  setValueNow(editor, "radius", {0.5, 0, 0});
  EXPECT_EQ(editor.document().track("radius"), Track({0.5, 0, 0}));
  editor.tools.autoKey = true;
  setValueNow(editor, "radius", {2, 0, 0});
  EXPECT_EQ(editor.document().track("radius"), Track({{0, {0.5, 0, 0}}, {2, {2, 0, 0}}}));
}

TEST_P(Keying, SeekingVisitsTheKeysOfEveryTrack) {
  editor.edits.set("radius", Track({{2.25, {1, 0, 0}}, {4, {1, 0, 0}}}));
  std::vector<double> visitedS;
  for (const bool forwards : {true, true, true, false, false, false, false}) {
    seekKey(editor, forwards);
    visitedS.push_back(editor.timeS());
  }
  EXPECT_THAT(visitedS, testing::ElementsAre(1.5, 2.25, 3, 2.25, 1.5, 0, 0));
}

TEST_P(Keying, TheNewestBakeWins) {
  for (int i = 1; i <= 50; ++i) {
    editor.edits.set("duration", 10.0 * i);
    editor.refresh({});
  }
  finishBaking();
  EXPECT_EQ(editor.take().document(), editor.document());
}

TEST_P(Keying, AFailedBakeKeepsTheLastGoodTake) {
  const Document good = editor.document();
  editor.edits.set("expression_x", "1/(t-2)");
  finishBaking();
  EXPECT_TRUE(editor.preview.error());
  EXPECT_EQ(editor.take().document(), good);
  undo();
  finishBaking();
  EXPECT_FALSE(editor.preview.error());
}

ON_BOTH_BACK_ENDS(Keying);

}  // namespace ballrig
