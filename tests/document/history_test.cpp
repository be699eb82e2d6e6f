#include "document/history.h"

#include "document/document.h"
#include "lessons/roll/roll_lesson.h"
#include "support/checks.h"

namespace ballrig {

namespace {

Document atFps(double fps) {
  return Document(rollLesson().schema).with("fps", fps);
}

History<Document> after(std::initializer_list<double> rates) {
  History history(atFps(30));
  for (const double fps : rates) {
    history.change(atFps(fps));
    history.endGesture();
  }
  return history;
}

}  // namespace

TEST(History, AGestureIsOneStep) {
  History history = after({});
  for (const double fps : {31, 32, 33}) history.change(atFps(fps));
  history.undo();
  EXPECT_EQ(history.present(), atFps(30));
  EXPECT_FALSE(history.canUndo());
  history.redo();
  EXPECT_EQ(history.present(), atFps(33));
}

TEST(History, ACancelledGestureKeepsWhatCouldBeRedone) {
  History history = after({24});
  history.undo();
  history.change(atFps(60));
  history.cancelGesture();
  history.redo();
  EXPECT_EQ(history.present(), atFps(24));
}

TEST(History, SavedUndoneAndEditedAgainIsUnsaved) {
  History history = after({24});
  history.markSaved(history.present());
  history.undo();
  history.change(atFps(60));
  history.endGesture();
  EXPECT_TRUE(history.unsaved());
  EXPECT_FALSE(history.canRedo());
  history.change(atFps(24));
  EXPECT_FALSE(history.unsaved());
}

TEST(Document, TheDurationFollowsTheLastKeyOrIsFiveSeconds) {
  const Document empty(rollLesson().schema);
  EXPECT_EQ(empty.timing().durationS, 5);
  EXPECT_EQ(empty.with("position", linearPath({{1, 1}})).timing().durationS, 5);
  EXPECT_EQ(empty.with("radius", linearPath({{1, 0}, {2, 0}, {1, 0}})).timing().durationS, 2);
}

TEST(Document, ASlopeThatCouldNotBeSavedIsRefusedEvenWhereItShapesNothing) {
  const Keyframe last{.timeS = 1, .value = {1, 0, 0}, .outPerS = glm::dvec3(INFINITY, 0, 0)};
  EXPECT_THAT(refusalOf([&] {
                return atFps(30).with("position", Track({{0, {0, 0, 0}}, last}));
              }),
              testing::HasSubstr("not a finite number"));
}

TEST(Timing, RoundingNeverLosesTheLastFrame) {
  EXPECT_EQ((Timing{100, 0.29}.lastFrame()), 29U);
  EXPECT_EQ((Timing{29.97, 2}.lastFrame()), 59U);
}

}  // namespace ballrig
