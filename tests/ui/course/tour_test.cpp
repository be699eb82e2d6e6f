#include <random>
#include <regex>

#include "course/class_file.h"
#include "importers/open.h"
#include "lessons/roll/model/roll_snapshot.h"
#include "roll/rotation.h"
#include "support/checks.h"
#include "support/shell_driver.h"
#include "ui/course/taking_class.h"

namespace ballrig {

class Tour : public WithShell {
 protected:
  Tour() : WithShell({}, Screen::Simple) {}

  void startAt(std::size_t step) {
    ClassText text = std::get<ClassText>(openAny(Origin::named("tour"), {}, assets));
    text.firstStep = step;
    shell.open(text);
    settle();
  }
  void startAtLevel(std::size_t level) {
    const Course tour = builtInClass("tour", assets);
    const auto first = std::ranges::find_if(
        tour.steps, [](const ClassStep& step) { return step.goal && step.goal->kind == GoalKind::Pose; });
    startAt(static_cast<std::size_t>(first - tour.steps.begin()) + level - 1);
  }
  [[nodiscard]] const Attempt* attempt() const { return activity<TakingClass>().attempt(); }
  [[nodiscard]] const RollPose& pose() const {
    return dynamic_cast<const RollSnapshot&>(editor.snapshot()).instant().pose;
  }
  [[nodiscard]] std::string labelOf(const std::string& name) const {
    const std::vector<Control>& all = shell.controls().all();
    const auto found = std::ranges::find(all, name, &Control::name);
    return found == all.end() ? "no " + name : found->label;
  }
  [[nodiscard]] glm::dvec2 spotPixel(double x, double y) const {
    return pixelOf({x * kPi / 2, y * kPi / 2, 1});
  }

  /// Strays by up to `slopPx` from the straight line, and from its end.
  void dragClumsily(const glm::dvec2& from, const glm::dvec2& to, double slopPx) {
    std::uniform_real_distribution<double> slop(-slopPx, slopPx);
    moveTo(from);
    button(true);
    for (int i = 1; i <= 3; ++i) moveTo(glm::mix(from, to, i / 3.0) + glm::dvec2{slop(random), slop(random)});
    button(false);
    wait(0.35);
  }
  void followTheHand(double slopPx) {
    while (!shows("hand.from") && shell.nextFrameInS()) wait(0.1);
    const glm::dvec2 from = rectOf("hand.from").min;
    const glm::dvec2 to = rectOf("hand.to").min;
    from == to ? click(from) : dragClumsily(from, to, slopPx);
  }
  void tap(KeyCode key, int times) {
    for (int i = 0; i < times; ++i) press(key);
  }
  /// The puzzle is solved, by the right ball's own pose, and the Euler ball is as it started.
  void expectSolved(double turnDeg) {
    EXPECT_TRUE(attempt()->met());
    EXPECT_LT(glm::length(pose().position), 1e-6);
    EXPECT_LT(angleBetweenRad(pose().right.parentFromBody, glm::angleAxis(glm::radians(turnDeg), kUp)), 0.2);
    EXPECT_LT(angleBetweenRad(pose().left.parentFromBody, kNoRotation), 1e-6);
  }

  std::mt19937 random{5};
  Scratch work;
};

TEST_P(Tour, EachTextIsShortInBothLanguages) {
  const std::regex word(R"(\S+)");
  const std::regex number(R"(\d+)");
  for (const ClassStep& step : builtInClass("tour", assets).steps) {
    std::vector<Wording> texts{step.caption};
    if (step.goal) texts.push_back(step.goal->done);
    for (const Choice& choice : step.choices) texts.push_back(choice.reason);
    for (const Wording& wording : texts) {
      EXPECT_EQ(wording.byLanguage.size(), languageCodes().size());
      for (const auto& [code, text] : wording.byLanguage) {
        EXPECT_LE(std::distance(std::sregex_iterator(text.begin(), text.end(), word), {}), 28) << text;
        EXPECT_LE(std::distance(std::sregex_iterator(text.begin(), text.end(), number), {}), 3) << text;
      }
    }
  }
}

TEST_P(Tour, AClumsyFingerThatFollowsTheHandFinishesItOnAPhone) {
  resize({390, 844});
  click("command.tour");
  for (std::size_t step = 0; guide().running(); ++step) {
    SCOPED_TRACE(step + 1);
    ASSERT_EQ(guide().index(), step);
    const ClassStep now = guide().step();
    if (now.goal || now.correct) {
      EXPECT_EQ(labelOf("command.go_on"), "Skip");
    }
    if (now.goal && now.goal->kind == GoalKind::Pose) click("command.hint");
    for (int gestures = 0; now.goal && !attempt()->met(); ++gestures) {
      ASSERT_LT(gestures, 5);
      followTheHand(now.goal->kind == GoalKind::Pose ? 16 : 9);
    }
    if (now.goal && now.goal->kind == GoalKind::Pose) expectSolved(now.goal->turnDeg);
    if (now.correct) click("tour.choice#" + std::to_string(*now.correct));
    EXPECT_NE(labelOf("command.go_on"), "Skip");
    for (const Control& control : shell.controls().all()) {
      if (control.role != ControlRole::Button) continue;
      EXPECT_GE(std::min(control.rect.size.x, control.rect.size.y), 44) << control.name;
      EXPECT_LE(control.rect.max().x, 390) << control.name;
    }
    click("command.go_on");
  }
  click("command.tour");
  EXPECT_EQ(guide().index(), 0U);
}

TEST_P(Tour, TheKeyboardAloneFinishesIt) {
  const auto goOn = [&] {
    wait(0.35);
    const std::size_t step = guide().index();
    EXPECT_NE(labelOf("command.go_on"), "Skip") << step + 1;
    press(KeyCode::Enter);
    ASSERT_TRUE(!guide().running() || guide().index() == step + 1) << step + 1;
  };
  const auto answer = [&] {
    tabTo("tour.choice#" + std::to_string(guide().step().correct.value()));
    press(KeyCode::Enter);
    goOn();
  };
  const auto roll = [&](std::initializer_list<KeyCode> quarterTurns) {
    for (const KeyCode key : quarterTurns) tap(key, 4);
    goOn();
  };
  using enum KeyCode;
  tabTo("command.tour");
  press(Enter);
  roll({Right, Right});
  roll({Right, Up, Right, Up});
  answer();
  press(Enter);
  tabTo("mode.right");
  press(Enter);
  goOn();
  for (int frame = 0; frame < 150 && !attempt()->met(); ++frame) press(Right);
  goOn();
  tap(Right, 4);
  goOn();
  answer();
  tap(Left, 6);
  tap(Up, 6);
  goOn();
  answer();
  roll({Left, Up});
  roll({Left, Up, Right, Right, Down, Left});
  press('H');
  for (int move = 0; move < 5 && !attempt()->met(); ++move) {
    press('H');
    while (attempt()->rolling()) wait(0.1);
    settle();
  }
  expectSolved(-90);
  goOn();
  goOn();
  EXPECT_FALSE(guide().running());
}

TEST_P(Tour, ANearMissIsMadeExactSoThatTheWordsAreTrue) {
  startAt(0);
  followTheHand(20);
  ASSERT_TRUE(attempt()->met());
  EXPECT_LT(editor.snapshot().difference().values[0], 1e-5);
  startAt(1);
  dragClumsily(ballPixel(1), pixelOf({kPi, kPi + 1, 1}), 0);
  EXPECT_LT(glm::distance(pose().position, glm::dvec3(kPi, kPi, 0)), 1e-6);
  startAt(5);
  followTheHand(10);
  EXPECT_NEAR(std::abs(leftAnglesRad(editor.take(), editor.snapshot()).value().y), kPi / 2, 1e-9);
}

TEST_P(Tour, TheWrongGestureMeetsNoGoal) {
  startAt(1);
  dragClumsily(ballPixel(1), spotPixel(1.5, 0), 0);
  EXPECT_FALSE(attempt()->met());
  // Back the way that it came.
  startAt(7);
  dragClumsily(ballPixel(1), spotPixel(1.5, 0), 0);
  dragClumsily(ballPixel(1), spotPixel(0, 0), 0);
  EXPECT_FALSE(attempt()->met());
  startAtLevel(2);
  for (const glm::dvec2& spot : {glm::dvec2(1, 0), {1, 1}, {0, 1}, {0, 0}})
    dragClumsily(ballPixel(1), spotPixel(spot.x, spot.y), 0);
  EXPECT_TRUE(attempt()->ball()->isHome());
  EXPECT_EQ(attempt()->moves(), 4U);
  EXPECT_FALSE(attempt()->met());
  click("command.again");
  EXPECT_EQ(attempt()->moves(), 0U);
}

TEST_P(Tour, ALoopDrawnWithoutLiftingIsMadeOfStraightMoves) {
  resize({390, 844});
  startAtLevel(2);
  std::uniform_real_distribution<double> slop(-9, 9);
  glm::dvec2 from = ballPixel(1);
  moveTo(from);
  button(true);
  for (const glm::dvec2& spot : {glm::dvec2(-1, 0), {-1, 1}, {1, 1}, {1, 0}, {0, 0}}) {
    const glm::dvec2 to = spotPixel(spot.x, spot.y);
    for (int i = 1; i <= 6; ++i) moveTo(glm::mix(from, to, i / 6.0) + glm::dvec2{slop(random), slop(random)});
    from = to;
  }
  button(false);
  wait(0.35);
  expectSolved(180);
  EXPECT_EQ(attempt()->moves(), 5U);
}

TEST_P(Tour, TheHintFollowsALearnerWhoLeavesIt) {
  startAtLevel(2);
  click("command.hint");
  dragClumsily(ballPixel(1), spotPixel(2, 1), 0);
  dragClumsily(ballPixel(1), spotPixel(-1, 0), 0);
  for (int move = 0; move < 6 && !attempt()->met(); ++move) followTheHand(12);
  expectSolved(180);
}

TEST_P(Tour, WithNoFocusTheArrowsRollTheBallAndNoKeyMovesThePlayhead) {
  startAtLevel(1);
  dragClumsily(ballPixel(1), spotPixel(0, -1), 8);
  press(KeyCode::Space);
  press(KeyCode::Home);
  tap(KeyCode::Up, 4);
  expectSolved(180);
  EXPECT_EQ(attempt()->moves(), 2U);
}

TEST_P(Tour, ThePlaceIsKeptAndTheUsersSceneComesBack) {
  const Document own = editor.document();
  click("command.tour");
  click("command.go_on");
  click("command.go_on");
  click("command.previous_step");
  click("command.leave_class");
  EXPECT_TRUE(editor.document() == own);
  killAndRestart();
  shell.openLink("#preset=tour");
  rest();
  EXPECT_EQ(guide().form(), "tour");
  EXPECT_EQ(guide().index(), 1U);
}

TEST_P(Tour, TheHandLetsTheWindowSleep) {
  shell.reduceMotion(true);
  startAt(0);
  rest();
  wait(3);
  EXPECT_TRUE(shows("hand.from"));
  EXPECT_NE(shell.nextFrameInS(), 0.0);
  shell.reduceMotion(false);
  settle();
  EXPECT_EQ(shell.nextFrameInS(), 0.0);
  wait(12);
  EXPECT_NE(shell.nextFrameInS(), 0.0);
}

TEST_P(Tour, AnyClassCanBeTakenAloneAndAWrongAnswerGetsItsReason) {
  drop(work.write("week.json", R"({"class": "Week", "steps": [
      {"scene": "diagonal", "choices": ["Left", "Right"], "correct": 2},
      {"scene": "diagonal", "kind": "motion", "caption": "Watch"},
      {"scene": "diagonal", "caption": "The left one slips, at r = {radius}."},
      {"scene": "diagonal", "choices": ["Yes", "No"], "correct": 1, "reasons": ["", "Look again."]}]})"));
  EXPECT_TRUE(shows("class.vote#0"));
  choose("class", "", "command.alone");
  EXPECT_FALSE(shows("class.vote#0"));
  click("tour.choice#0");
  EXPECT_EQ(labelOf("tour.feedback"), "Not quite. The left one slips, at r = 1.");
  EXPECT_EQ(labelOf("command.go_on"), "Skip");
  click("tour.choice#1");
  EXPECT_EQ(labelOf("command.go_on"), "Next");
  for (int i = 0; i < 3; ++i) click("command.go_on");
  click("tour.choice#1");
  EXPECT_EQ(labelOf("tour.feedback"), "Not quite. Look again.");
  click("command.leave_class");
  press(KeyCode::PageDown);
  EXPECT_TRUE(shows("class.vote#0"));
}

TEST_P(Tour, EveryStepOfTheLectureCanBeShownAloneOnAPhone) {
  press(KeyCode::PageDown);
  resize({390, 844});
  for (std::size_t step = 0; guide().running(); ++step) {
    ASSERT_EQ(guide().index(), step);
    // Presenting lays the step out for an audience, and back.
    if (!guide().step().panels.empty()) tap(KeyCode::F5, 2);
    EXPECT_GT(shell.stage().area.size.y, 200) << step + 1;
    click("command.go_on");
  }
}

INSTANTIATE_TEST_SUITE_P(, Tour, testing::Values(TaskBackEnd::Threads), backEndName);

}  // namespace ballrig
