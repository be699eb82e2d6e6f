#include <regex>

#include "course/class_file.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/shell_driver.h"
#include "support/takes.h"

namespace ballrig {

class ClassEditor : public WithShell {
 protected:
  void addStep(const std::string& caption) {
    click("class.add");
    click("class.words");
    type(caption);
    click("class.tab_steps");
  }
  [[nodiscard]] std::string captions() const {
    std::string all;
    for (const ClassStep& step : shell.guide().course().steps) all += step.caption.in(english()) + "|";
    return all;
  }

  Scratch work;
};

TEST_P(ClassEditor, StepsAreAddedReorderedDeletedUndoneAndSaved) {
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
  EXPECT_TRUE(shell.windowState().quit);
  EXPECT_EQ(parseClass({.text = readFile(work / "week.json")}, assets).steps.at(1).caption.in(Language("es")),
            "one");
}

TEST_P(ClassEditor, AClassWithAMistakeIsNotSavedButIsAutosaved) {
  choose("class", "own_class", "command.new_class");
  addStep("{eror_deg}");
  press('S', {.ctrl = true});
  fill("chooser.name", work / "week");
  EXPECT_FALSE(diskFiles().exists(work / "week.json"));
  shell.autosaveNow();
  const Path slots = home / "state/classes";
  EXPECT_THAT(readFile(slots / diskFiles().list(slots).at(0).name / "class.json"), HasSubstr("{eror_deg}"));
}

TEST_P(ClassEditor, ACrashedOneIsRecovered) {
  Course course{{{{"", "Lost"}}}, {{editor.document()}}};
  const ClassDraft draft(course, "week.json", ClassDraft::Saved::No);
  ClassAutosave(assets, tasks, work.path()).flush(&draft);
  const ClassDraft back = ClassAutosave(assets, tasks, work.path()).recover(0);
  EXPECT_TRUE(back.unsaved() && back.course()->title == course.title && back.file.name() == "week.json");
}

TEST_P(ClassEditor, ADroppedClassIsGivenWithItsVotesAndKeepsAStudentsWork) {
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

TEST_P(ClassEditor, ABarOfTheQuaternionFollowsThePointer) {
  open("half-angle");
  const Rect track =
      BoardLayout(pane().scene.board.value(), pane().projection.pane(), shell.stage().scale).tracks[1];
  drag(track.centre(), track.centre() + glm::dvec2(track.size.x / 4, 0));
  EXPECT_NEAR(pane().scene.board.value().sliders[1].value, 0.5, 0.015);
  EXPECT_NEAR(pane().scene.board.value().sliders[0].value, std::sqrt(0.75), 0.015);
}

TEST_P(ClassEditor, InSpanishEveryNumberOnTheStageHasADecimalComma) {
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

ON_BOTH_BACK_ENDS(ClassEditor);

}  // namespace ballrig
