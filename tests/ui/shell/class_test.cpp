#include "course/class_file.h"
#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Class : public WithShell {
 protected:
  /// Every widget is inside the window and clear of the others, and every word on the stage has a text.
  void expectAllFits(const glm::dvec2& windowPx) {
    auto rectangles = shell.widgets().rectangles();
    rectangles.erase("plot.choose");    // It stands in the timeline's margin.
    rectangles.erase("timeline.span");  // A part of the timeline, and no widget.
    for (const auto& one : rectangles) {
      EXPECT_TRUE(one.second.min.x >= 0 && one.second.max().x <= windowPx.x &&
                  one.second.max().y <= windowPx.y)
          << one.first << " in " << shell.title();
      for (const auto& other : rectangles) {
        const glm::dvec2 shared =
            glm::min(one.second.max(), other.second.max()) - glm::max(one.second.min, other.second.min);
        EXPECT_TRUE(one.first >= other.first || std::min(shared.x, shared.y) < 1.5)
            << one.first << " and " << other.first << " in " << shell.title();
      }
    }
    for (const StagedPane& pane : shell.stage().panes) {
      std::vector<std::string> ids{pane.scene.title.id, pane.scene.title.id + ".help",
                                   pane.scene.subtitle.id};
      for (const Label& label : pane.scene.labels) ids.insert(ids.end(), {label.text.id, label.help});
      for (const Note& note : pane.scene.notes) ids.insert(ids.end(), {note.text.id, note.help});
      for (const std::string& id : ids) EXPECT_TRUE(shell.widgets().language().has(id)) << id;
    }
  }
};

TEST_P(Class, LeavesTheUsersSceneAsItWasAndNeverAsksAboutSaving) {
  fill("parameter.radius#0", "0,7");
  press(KeyCode::End);
  press('G');
  press('N');
  const Document own = editor.document();
  const Camera camera = editor.camera();

  press('3');
  EXPECT_EQ(editor.lesson().schema.lesson, "gimbal");
  EXPECT_FALSE(editor.playback.playing() || editor.tools.autoKey);
  fill("parameter.angles#0", "33");
  press('2');
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(40, 0));
  press('K');
  EXPECT_FALSE(shows("unsaved.save"));
  EXPECT_EQ(shell.title(), "2 · Diagonal - Ball Rig");
  EXPECT_EQ(editor.own().edits.document(), own) << "which is what the autosave keeps";

  press(KeyCode::Escape);
  EXPECT_EQ(editor.document(), own);
  EXPECT_EQ(editor.camera(), camera);
  EXPECT_EQ(editor.timeS(), 5);
  EXPECT_TRUE(editor.tools.autoKey && editor.playback.loop && editor.edits.history.unsaved() &&
              !editor.view.overlays.at("rings"));
  press('Z', {.ctrl = true});
  EXPECT_FALSE(editor.edits.history.unsaved());
}

TEST_P(Class, QuittingFromItStillGuardsTheUsersOwnWork) {
  fill("parameter.radius#0", "2");
  press('9');
  shell.requestQuit();
  settle();
  EXPECT_TRUE(shows("unsaved.save"));
  EXPECT_FALSE(shell.hasQuit());
  EXPECT_EQ(editor.own().edits.document().track("radius").valueAt(0).x, 2);
}

TEST_P(Class, AStepPlaysOnceAndCanBeScrubbedAndGoneBackFrom) {
  press('6');
  press(KeyCode::PageDown);
  wait(5);
  EXPECT_EQ(editor.timeS(), 4);
  EXPECT_FALSE(editor.playback.playing());
  click("timeline");
  EXPECT_NEAR(editor.timeS(), 6, 0.1);
  press(KeyCode::PageUp);
  press(KeyCode::PageUp);
  EXPECT_EQ(shell.title(), "5 · Two routes - Ball Rig");
  EXPECT_EQ(editor.timeS(), 4);
}

TEST_P(Class, PresentingIsLargerAndHasNoInspectorAndEscBacksOutInTurn) {
  resize({1024, 768});
  press('1');
  press(KeyCode::F5);
  EXPECT_GE(shell.stage().scale * shell.stage().lineWidthScale, 1.5);
  EXPECT_EQ(shell.stage().area.size.x, 1024);
  press(KeyCode::Escape);
  EXPECT_TRUE(guide().running() && !shell.windowState().presenting);
  press(KeyCode::Escape);
  EXPECT_FALSE(guide().running());
}

TEST_P(Class, EveryStepFitsInBothLanguagesOnAProjectorAndOnAFullHdScreen) {
  for (const std::string& code : languageCodes()) {
    choose("view", "language", "command.language." + code);
    for (const glm::dvec2& windowPx :
         {glm::dvec2(1024, 768), glm::dvec2(1920, 1080), glm::dvec2(1024, 768)}) {
      resize(windowPx);
      press('0');
      for (std::size_t step = 0; step < guide().course().steps.size(); ++step, press(KeyCode::PageDown)) {
        expectAllFits(windowPx);
        EXPECT_LE(rectOf("class.caption").max().y, shell.stage().area.min.y);
        EXPECT_EQ(shell.notice().text(), "");
      }
      if (windowPx.x == 1024) press(KeyCode::F5);
    }
  }
}

TEST_P(Class, ALessonsOwnStepsStartWithPageDownAndFitInBothLanguages) {
  const glm::dvec2 windowPx(1024, 768);
  resize(windowPx);
  for (const std::string& code : languageCodes()) {
    choose("view", "language", "command.language." + code);
    for (const Lesson* lesson : lessons()) {
      open(lesson->presets.front());
      // From the first lesson, PageDown starts the class itself.
      lesson == lessons().front() ? choose("class", "lesson_steps", "command.class_scene#roll")
                                  : press(KeyCode::PageDown);
      for (const ClassStep& step : builtInClass(lesson->schema.lesson, assets).steps) {
        EXPECT_EQ(&editor.lesson(), lesson) << step.preset;
        EXPECT_EQ(guide().step(), step);
        expectAllFits(windowPx);
        press(KeyCode::PageDown);
      }
      press(KeyCode::Escape);
    }
  }
}

TEST_P(Class, TheLanguageTheThemeAndTheScaleAreRemembered) {
  choose("view", "theme", "command.theme.light");
  choose("view", "scale", "command.scale#125");
  choose("view", "language", "command.language.es");
  EXPECT_EQ(shell.stage().theme, Theme::Light);
  EXPECT_EQ(shell.stage().scale, 1.25);
  EXPECT_EQ(shell.title(), "Por una curva - Ball Rig");
  EXPECT_EQ(Settings(diskFiles(), home / "settings").preferences(),
            (Preferences{"es", Theme::Light, 1.25, true}));
  fill("parameter.radius#0", "x");
  EXPECT_THAT(shell.notice().text(), HasSubstr("no es un número"));
}

ON_BOTH_BACK_ENDS(Class);

}  // namespace ballrig
