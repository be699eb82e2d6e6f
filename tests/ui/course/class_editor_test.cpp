#include <regex>

#include "course/class_file.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/shell_driver.h"
#include "support/takes.h"

namespace ballrig {

class OwnClass : public WithShell {
 protected:
  void addStep(const std::string& caption) {
    click("class.add");
    click("class.words");
    type(caption);
    click("class.tab_steps");
  }
  [[nodiscard]] std::string captions() const {
    std::string all;
    for (const ClassStep& step : guide().course().steps) all += step.caption.in(english()) + "|";
    return all;
  }

  void give(const std::string& steps) {
    drop(work.write("week.json", R"({"class": "Week", "steps": [)" + steps + "]}"));
  }
  void edit(const std::string& steps) {
    give(steps);
    choose("class", "own_class", "command.edit_class");
  }

  Scratch work;
};

TEST_P(OwnClass, StepsAreAddedReorderedDeletedUndoneAndSaved) {
  choose("class", "own_class", "command.new_class");
  addStep("one");
  addStep("r = ");
  click("class.numbers");
  click("class.number#radius");
  EXPECT_EQ(captions(), "one|r = {radius:.2f}|");
  EXPECT_TRUE(ImGui::GetIO().WantTextInput);
  click("class.tab_steps");
  click("class.up");
  click("class.delete");
  EXPECT_EQ(captions(), "one|");
  press('Z', {.ctrl = true});
  EXPECT_EQ(captions(), "r = {radius:.2f}|one|");

  shell.requestQuit();
  settle();
  click("unsaved.save");
  fill("chooser.name", work / "week");
  settle();
  EXPECT_TRUE(shell.hasQuit());
  EXPECT_EQ(parseClass({.text = readFile(work / "week.json")}, assets).steps.at(1).caption.in(Language("es")),
            "one");
}

TEST_P(OwnClass, AClassWithAMistakeIsNotSavedButComesBackAfterAKillAtTheSameStep) {
  choose("class", "own_class", "command.new_class");
  addStep("one");
  openPreset("roll", "circle");
  addStep("{eror_deg}");
  press('S', {.ctrl = true});
  EXPECT_THAT(shell.notice().text(), HasSubstr("error_deg"));
  EXPECT_FALSE(shows("chooser.name"));
  const Course before = guide().course();
  killAndRecover();
  EXPECT_EQ(captions(), "one|{eror_deg}|");
  EXPECT_TRUE(shows("class.words") && guide().index() == 1 && guide().own.unsaved());
  for (const std::size_t step : {0U, 1U})
    EXPECT_EQ(guide().course().steps[step].document, before.steps[step].document);
}

TEST_P(OwnClass, AChangeReachesItsStepAndItsFileWithNoFurtherPress) {
  edit(R"({"scene": "diagonal"}, {"scene": "circle", "play_to": 1})");
  EXPECT_FALSE(guide().own.unsaved());
  fill("class.at", "0.5");
  press('M');
  click("class.tab_scene");
  click("parameter.radius#0");
  type("2");
  press('S', {.ctrl = true});
  const ClassStep saved = parseClass({.text = readFile(work / "week.json")}, assets).steps.at(0);
  EXPECT_EQ(saved.document.track("radius").valueAt(0).x, 2);
  EXPECT_TRUE(saved.atS == 0.5 && saved.view.panes == Panes::Left && !saved.view.camera);
  wait(1);
  EXPECT_FALSE(guide().own.unsaved()) << "the camera's own move for the radius is no change";

  click("class.tab_steps");
  press(KeyCode::Right);
  EXPECT_NEAR(guide().step().atS, 0.5 + 1.0 / 30, 1e-12);
  press('Z', {.ctrl = true});
  click("class.row#1");
  wait(1.5);
  click("timeline");
  EXPECT_FALSE(guide().own.unsaved()) << "playing or scrubbing a step that plays changes nothing";
}

TEST_P(OwnClass, UndoAfterADragTakesBackTheDragAndEscKeepsACaption) {
  edit(R"({"scene": "diagonal"})");
  const Document before = editor.document();
  for (const bool keyed : {false, true}) {
    click("class.words");
    type("a");
    if (keyed) {
      press(KeyCode::Escape);
      press('N');
      click("class.words");
      type("a");
    }
    drag(ballPixel(1), ballPixel(1) + glm::dvec2(30, 0));
    EXPECT_EQ(guide().step().document != before, keyed);
    press('Z', {.ctrl = true});
    EXPECT_TRUE(guide().step().document == before && !editor.preview.trail());
  }
  EXPECT_EQ(captions(), "aaa|");
}

TEST_P(OwnClass, UndoInACaptionDoesNotTakeBackWhatWasTypedInAnother) {
  edit(R"({"scene": "diagonal"}, {"scene": "circle", "caption": "second"})");
  click("class.words");
  type("one");
  click("class.tab_steps");
  click("class.row#1");
  click("class.words");
  press('Z', {.ctrl = true});
  EXPECT_EQ(captions(), "one|second|");
}

TEST_P(OwnClass, APartsOnlyStepTakesItsPartAlong) {
  edit(
      R"({"scene": "diagonal", "part": "A", "caption": "a"}, {"scene": "diagonal", "part": "B", "caption": "b"},
          {"scene": "diagonal", "caption": "c"})");
  click("class.down");
  EXPECT_EQ(captions(), "b|c|a|");
  EXPECT_EQ(guide().partTitle(english()), "2 · A");
}

TEST_P(OwnClass, AnotherSceneReplacesAStepsOnlyWhenAskedAndPresentingChangesNone) {
  edit(R"({"scene": "diagonal", "caption": "a"})");
  press(KeyCode::F5);
  press('M');
  press('O');
  press(KeyCode::Escape);
  openPreset("roll", "circle");
  EXPECT_FALSE(guide().own.unsaved());
  click("class.use");
  EXPECT_EQ(guide().step().preset + captions(), "circlea|");
}

TEST_P(OwnClass, SavingKeepsCommentsAndAsksAboutAChangedFile) {
  edit(R"({"scene": "diagonal"} /* dim the lights */)");
  press('M');
  press('S', {.ctrl = true});
  EXPECT_THAT(readFile(work / "week.json"), HasSubstr("dim the lights"));
  work.write("week.json", "a colleague's");
  press('S', {.ctrl = true});
  press(KeyCode::Enter);
  press(KeyCode::Enter);
  EXPECT_EQ(readFile(work / "week.json"), "a colleague's");
  EXPECT_THAT(readFile(work / "week-2.json"), HasSubstr("dim the lights"));
}

TEST_P(OwnClass, AMissingClipCostsOnlyItsStep) {
  give(R"({"scene": "diagonal"}, {"scene": {"lesson": "mocap", "clip": "gone.bvh"}}, {"scene": "circle"})");
  EXPECT_THAT(shell.notice().text(), HasSubstr("gone.bvh"));
  press(KeyCode::PageDown);
  EXPECT_THAT(guide().missingFile().value().what(), HasSubstr("gone.bvh"));
  EXPECT_TRUE(shell.stage().panes.empty());
  press(KeyCode::PageDown);
  EXPECT_EQ(guide().step().preset, "circle");
}

TEST_P(OwnClass, AStudentsAnswersAreAskedAboutOutliveAKillAndNeverChangeTheTeachersFile) {
  give(R"({"scene": "diagonal"}, {"scene": "exercise"})");
  const std::string teachers = readFile(work / "week.json");
  press(KeyCode::PageDown);
  click("rig.use_maxscript");
  click("editor.text");
  press('A', {.ctrl = true});
  type("quat 5 (");
  press('Q', {.ctrl = true});
  EXPECT_TRUE(shows("unsaved.discard") && !shell.hasQuit());
  click("ui.cancel");
  killAndRecover();
  EXPECT_EQ(editor.document().text("script"), "quat 5 (");
  EXPECT_TRUE(shows("mistake#script") && guide().index() == 1);

  click("editor.text");
  type("z_axis)");
  press(KeyCode::Escape);
  press('Z', {.ctrl = true});
  EXPECT_EQ(editor.document().text("script"), "quat 5 (");
  press('Y', {.ctrl = true});
  press('S', {.ctrl = true});
  fill("chooser.name", "week.json");
  EXPECT_FALSE(shows("chooser.replace"));
  fill("chooser.name", "mine.json");
  EXPECT_EQ(readFile(work / "week.json"), teachers);
  EXPECT_EQ(parseClass({.text = readFile(work / "mine.json")}, assets).steps.at(1).document.text("script"),
            "quat 5 (z_axis)");
  press('Q', {.ctrl = true});
  EXPECT_TRUE(shell.hasQuit());
}

TEST_P(OwnClass, AnswersSaveEvenUnfinishedAndTheirFileIsThenSavedInPlace) {
  give(R"({"scene": "diagonal"}, {"scene": "circle"})");
  press('S');
  click("rig.use_maxscript");
  click("editor.text");
  press('A', {.ctrl = true});
  type("quat (");
  press('S', {.ctrl = true});
  press(KeyCode::Enter);
  killAndRestart();
  drop(work / "week-answers.json");
  EXPECT_EQ(editor.document().text("script"), "quat (");

  press(KeyCode::PageDown);
  press('O');
  EXPECT_FALSE(guide().answers.unsaved()) << "that may only make a point";
  press('S', {.ctrl = true});
  EXPECT_EQ(parseClass({.text = readFile(work / "week-answers.json")}, assets)
                .steps.at(1)
                .document.text("euler_order"),
            "XZY");
}

TEST_P(OwnClass, FinishOffersToSaveALearnersAnswers) {
  drop(work.write("lab.json", R"({"class": "Lab", "alone": true, "steps": [{"scene": "exercise"}]})"));
  fill("parameter.expression_y", "posX");
  click("command.go_on");
  click("unsaved.save");
  rest();
  press(KeyCode::Enter);
  EXPECT_FALSE(guide().running());
  EXPECT_THAT(readFile(work / "lab-answers.json"), HasSubstr("posX"));
}

TEST_P(OwnClass, LeavingOffersToSaveAStudentsAnswers) {
  drop(work.write("lab.json", R"({"class": "Lab", "steps": [{"scene": "exercise"}]})"));
  fill("parameter.expression_y", "posX");
  press(KeyCode::Escape);
  click("ui.cancel");
  EXPECT_TRUE(guide().running());
  click("command.leave_class");
  click("unsaved.save");
  rest();
  press(KeyCode::Enter);
  EXPECT_FALSE(guide().running());
  EXPECT_THAT(readFile(work / "lab-answers.json"), HasSubstr("posX"));
}

TEST_P(OwnClass, ANumberKeyStaysInTheShortFormOrSaysThatItLeft) {
  give(
      R"({"part": "A", "key": 1, "scene": "diagonal", "short": true}, {"part": "B", "key": 2, "scene": "circle"},
          {"part": "C", "key": 3, "scene": "circle"}, {"scene": "closed-square", "short": true})");
  choose("class", "", "command.start_short");
  press('3');
  EXPECT_EQ(guide().form() + guide().step().preset, "shortclosed-square");
  press('2');
  EXPECT_EQ(guide().form() + guide().step().preset, "circle");
  EXPECT_THAT(shell.notice().text(), HasSubstr("whole class"));
}

TEST_P(OwnClass, ADroppedClassIsGivenWithItsVotesAndKeepsAStudentsWork) {
  shell.input.push({FilesDropped{{work.write("week.json", R"({"class": "Week", "steps": [
      {"scene": "diagonal", "choices": ["Left", "Right"], "correct": 2}, {"scene": "diagonal", "play_to": 1}, {"scene": "exercise"}]})")}}});
  settle();
  settle();
  click("class.vote#1");
  press(KeyCode::PageDown);
  EXPECT_TRUE(shows("class.vote#1"));
  press(KeyCode::PageDown);
  EXPECT_FALSE(shows("class.vote#1"));
  fill("parameter.expression_y", "posX/radius");
  press(KeyCode::PageUp);
  press(KeyCode::PageDown);
  EXPECT_TRUE(shows("ladder.advice#advice.rolls"));
}

TEST_P(OwnClass, EveryQuestionShowsItsAnswerWhateverFollowsIt) {
  const std::string question = R"({"scene": "diagonal", "choices": ["Left", "Right"], "correct": 2})";
  give(question + "," + question + R"(, {"scene": "diagonal", "kind": "motion"},)" + question +
       R"(, {"scene": "diagonal", "kind": "question"},)" + question);
  const auto shown = [&] {
    const auto ballot = guide().ballot();
    return ballot ? std::to_string(ballot->question) + (ballot->answered ? "! " : "? ") : "- ";
  };
  std::string seen = shown();
  for (; guide().hasNext(); seen += shown()) press(KeyCode::PageDown);
  EXPECT_EQ(seen, "0? 0! 1? 1? 1! 3? 3! - 5? 5! ");
  EXPECT_LE(rectOf("class.vote#1").max().y, shell.stage().area.min.y);
  press(KeyCode::PageUp);
  EXPECT_EQ(shown(), "5? ");
}

TEST_P(OwnClass, PageDownStillStartsALessonsOwnSteps) {
  give(R"({"scene": "diagonal"})");
  press(KeyCode::Escape);
  press(KeyCode::PageDown);
  EXPECT_EQ(guide().step().preset, "diagonal");
  press(KeyCode::Escape);
  open("candy-wrapper");
  press(KeyCode::PageDown);
  EXPECT_EQ(guide().form(), "skin");
  press('1');
  EXPECT_EQ(guide().step().preset, "diagonal");
}

TEST_P(OwnClass, ABarOfTheQuaternionFollowsThePointer) {
  open("half-angle");
  const Rect track =
      BoardLayout(pane().scene.board.value(), pane().projection.pane(), shell.stage().scale).tracks[1];
  drag(track.centre(), track.centre() + glm::dvec2(track.size.x / 4, 0));
  EXPECT_NEAR(pane().scene.board.value().sliders[1].value, 0.5, 0.015);
  EXPECT_NEAR(pane().scene.board.value().sliders[0].value, std::sqrt(0.75), 0.015);
}

TEST_P(OwnClass, InSpanishEveryNumberOnTheStageHasADecimalComma) {
  const Language spanish("es");
  const std::regex point(R"(\d\.\d)");
  for (const std::string& preset : presetNames()) {
    const auto take = presetTake(preset);
    View view{.camera = Camera()};
    for (const Overlay& overlay : lessonOf(take->document()).overlays)
      view.overlays[std::string(overlay.id)] = true;
    for (const Side side : {Side::Left, Side::Right}) {
      const Scene scene = take->at(0.6 * take->timing().durationS)->draw(side, view, {});
      std::string words = spanish(scene.subtitle);
      for (const Label& label : scene.labels) words += " " + spanish(label.text);
      for (const Note& note : scene.notes) words += " " + spanish(note.text);
      for (const Bar& bar : scene.meter.value_or(Meter()).bars) words += " " + spanish(bar.value);
      EXPECT_FALSE(std::regex_search(words, point)) << preset << ": " << words;
    }
  }
}

TEST_P(OwnClass, AGoalAndAReasonAreSetInTheForm) {
  resize({1280, 900});
  edit(R"({"scene": "one-axis", "choices": ["a", "b"], "correct": 1})");
  fill("class.reason#1", "it slides");
  click("class.goal");
  click("class.goal#roll");
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(40, 0));
  const glm::dvec3 centre = editor.snapshot().subject().centre;
  click("class.goal_add");
  fill("class.goal_done", "good");
  click("class.alone");
  const Goal goal = guide().step().goal.value();
  ASSERT_EQ(goal.throughM.size(), 1U);
  EXPECT_LT(glm::distance(goal.throughM[0] + kUp, centre), 0.01);
  EXPECT_EQ(goal.done.in(english()), "good");
  EXPECT_EQ(guide().step().choices[1].reason.in(english()), "it slides");
  EXPECT_TRUE(guide().course().alone);
  click("class.goal");
  click("class.goal#none");
  EXPECT_FALSE(guide().step().goal);
}

ON_BOTH_BACK_ENDS(OwnClass);

}  // namespace ballrig
