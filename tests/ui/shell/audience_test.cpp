#include <fmt/format.h>

#include "lessons/catalogue.h"
#include "overlay/free_space.h"
#include "overlay/imgui_versions.h"
#include "overlay/stage_overlay.h"
#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

class Audience : public WithShell {
 protected:
  /// Paints the stage's words again, to learn where they went.
  void expectWordsClear(const std::string& where) {
    ImGui::NewFrame();
    const std::vector<Hotspot> words = drawStageOverlay(ImGui::GetBackgroundDrawList(), shell.stage(),
                                                        session.fonts(), shell.widgets().language());
    ImGui::Render();
    for (const Hotspot& one : words) {
      for (const Hotspot& other : words) {
        const bool bothOnCompass = !one.command.empty() && !other.command.empty();
        EXPECT_TRUE(&one >= &other || bothOnCompass || !one.rect.grown({-1, -1}).overlaps(other.rect))
            << one.help << " and " << other.help << " in " << where;
      }
      for (const StagedPane& staged : shell.stage().panes) {
        for (const Disc& ball : ballDiscs(staged))
          EXPECT_FALSE(staged.projection.pane().overlaps(one.rect) && ball.overlaps(one.rect))
              << one.help << " covers a ball in " << where;
      }
    }
  }

  void expectPresentedWell(const glm::dvec2& windowPx) {
    const ClassStep& step = guide().step();
    const std::string where = step.caption.in(english());
    const double topPx = guide().ballot() ? rectOf("class.vote#0").min.y - 2 : shell.stage().area.min.y;
    EXPECT_GE(shell.stage().area.max().y - topPx + shell.stage().formulaArea.size.y, 0.8 * windowPx.y)
        << where;
    EXPECT_GE(heightOf(session.fonts().small), windowPx.y / 36);
    EXPECT_LE(rectOf("class.caption").max().y, shell.stage().area.min.y) << where;
    if (editor.lesson().schema.lesson == "roll" && !step.wholeRoute && windowPx.x > 1.7 * windowPx.y) {
      EXPECT_GE(2 * ballDiscs(pane()).at(0).radiusPx, windowPx.y / 4) << where;
    }
  }
};

TEST_P(Audience, NoLabelCoversAnotherOrABallInAnyPreset) {
  resize({1366, 768});
  for (const std::string& preset : presetNames()) {
    open(preset);
    for (int step = 0; step <= 8; ++step) {
      editor.seek(editor.take().timing().endS() * step / 8);
      wait(0.01);
      expectWordsClear(preset + " at " + std::to_string(editor.timeS()));
    }
  }
}

TEST_P(Audience, NothingCoversALabelOrABallWhereAStepStops) {
  settlingFrames = 2;
  const auto walk = [&](const std::string& where) {
    for (bool more = true; more; press(KeyCode::PageDown)) {
      editor.playback.pause();
      editor.seek(guide().step().lastS());
      wait(0.01);
      expectWordsClear(fmt::format("step {} of {}", guide().index() + 1, where));
      // On a phone the class is taken alone, and only the question itself has its choices.
      if (guide().takenAlone() ? !guide().step().choices.empty() : static_cast<bool>(guide().ballot())) {
        const std::string choice = guide().takenAlone() ? "tour.choice#1" : "class.vote#1";
        EXPECT_LE(rectOf(choice).max().y, shell.stage().area.min.y) << where;
      }
      more = guide().hasNext();
    }
  };
  for (const std::string& code : languageCodes()) {
    for (const auto& [windowPx, presenting] : {std::pair(glm::dvec2(1280, 720), false),
                                               {{1024, 768}, false},
                                               {{1280, 720}, true},
                                               {{1024, 768}, true},
                                               {{390, 844}, false}}) {
      for (const std::string name : {"", "roll", "gimbal", "quaternion"}) {
        resize({1280, 720});
        press('0');
        choose("view", "language", "command.language." + code);
        if (!name.empty()) choose("class", "lesson_steps", "command.class_scene#" + name);
        resize(windowPx);
        if (presenting) press(KeyCode::F5);
        walk(fmt::format("'{}' in {} at {}{}", name, code, windowPx.x, presenting ? ", presenting" : ""));
        if (presenting) press(KeyCode::F5);
        click("command.leave_class");
      }
    }
  }
}

TEST_P(Audience, EveryPresentedStepHasLargePanesBallsAndText) {
  settlingFrames = 2;
  for (const std::string& code : languageCodes()) {
    choose("view", "language", "command.language." + code);
    press(KeyCode::F5);
    for (const glm::dvec2& windowPx :
         {glm::dvec2(1366, 768), glm::dvec2(1920, 1080), glm::dvec2(1024, 768)}) {
      resize(windowPx);
      press('0');
      for (std::size_t step = 0; step < guide().course().steps.size(); ++step, press(KeyCode::PageDown))
        expectPresentedWell(windowPx);
    }
    press(KeyCode::F5);
  }
}

TEST_P(Audience, ThePresentersBarScrubsAndToggles) {
  press(KeyCode::F5);
  click("timeline");
  EXPECT_NEAR(editor.timeS(), 2.5, 0.04);
  click("mode.right");
  EXPECT_EQ(editor.view.panes, Panes::Right);
  click("command.present");
  EXPECT_FALSE(shell.windowState().presenting);
}

TEST_P(Audience, BBlanksTheScreenAndTheNextKeyOnlyBringsItBack) {
  press('2');
  press(KeyCode::PageDown);
  press('B');
  EXPECT_TRUE(shell.stage().panes.empty() && shell.widgets().rectangles().empty());
  EXPECT_FALSE(editor.playback.playing() || editor.view.playRangeS);
  press(KeyCode::PageDown);
  EXPECT_EQ(shell.stage().panes.size(), 2U);
  EXPECT_EQ(guide().index(), guide().part().first + 1);
}

TEST_P(Audience, AnOrbitEndsThoughItsButtonIsReleasedOnABlankScreen) {
  const glm::dvec2 middle = shell.stage().panes.front().projection.pane().centre();
  moveTo(middle);
  button(true, MouseButton::Right);
  press('B');
  ASSERT_TRUE(shell.stage().panes.empty());
  button(false, MouseButton::Right);
  press('B');
  const double yawRad = editor.camera().yawRad;
  moveTo(middle + 80.0);
  EXPECT_EQ(editor.camera().yawRad, yawRad);
}

TEST_P(Audience, APanMovesNothingWhileTheGalleryCoversThePanes) {
  const glm::dvec2 middle = shell.stage().panes.front().projection.pane().centre();
  moveTo(middle);
  button(true, MouseButton::Middle);
  press('L');
  ASSERT_TRUE(shell.stage().panes.empty());
  const glm::dvec3 target = editor.camera().target;
  moveTo(middle + 80.0);
  EXPECT_EQ(editor.camera().target, target);
}

TEST_P(Audience, PageDownStaysInThePivotAndSpinLessons) {
  for (const char* preset : {"about-corner", "spin-up"}) {
    open(preset);
    const Lesson* lesson = &editor.lesson();
    for (int i = 0; i < 8; ++i) {
      press(KeyCode::PageDown);
      EXPECT_EQ(&editor.lesson(), lesson);
    }
    press(KeyCode::Escape);
  }
}

TEST_P(Audience, AnErrorThatCannotChangeIsLeftOutUntilADragChangesIt) {
  open("one-axis");
  EXPECT_TRUE(shell.stage().difference.constant);
  drag(ballPixel(1), ballPixel(1) + glm::dvec2(60, -30));
  EXPECT_FALSE(shell.stage().difference.constant);
}

TEST_P(Audience, TheGalleryDrawsItsPicturesOnlyOnceItIsOpenAndThenRests) {
  EXPECT_TRUE(tasks.idle());
  press('L');
  click("lesson.pivot");
  while (shell.nextFrameInS()) wait(0.01);
  EXPECT_EQ(shell.stage().images.size(), 4U);
  press(KeyCode::Escape);
  EXPECT_EQ(editor.file.origin.preset, "opening");
  openPreset("gimbal", "flight");
  EXPECT_EQ(editor.file.origin.preset, "flight");
  EXPECT_TRUE(shell.stage().images.empty());
}

TEST_P(Audience, TheGalleryOpensOnEightScenesAndLeadsToEveryOther) {
  std::set<std::string> shelved;
  for (const Shelf& shelf : shelves()) {
    for (const PresetGroup& group : shelf) shelved.insert(group.presets.begin(), group.presets.end());
  }
  EXPECT_THAT(shelved, testing::UnorderedElementsAreArray(presetNames()));
  for (const glm::dvec2 windowPx : {glm::dvec2(1280, 720), glm::dvec2(390, 844)}) {
    resize(windowPx);
    press('L');
    const auto isCard = [](const auto& widget) { return widget.first.starts_with("preset."); };
    EXPECT_EQ(std::ranges::count_if(shell.widgets().rectangles(), isCard), 8);
    press(KeyCode::Escape);
  }
}

TEST_P(Audience, OnAPhoneTheGalleryFitsTheWidthAndAFinger) {
  resize({390, 844});
  press('L');
  for (const char* name : {"gallery.close", "preset.opening", "preset.one-axis", "lesson.gimbal"}) {
    const Rect rect = rectOf(name);
    EXPECT_TRUE(rect.size.x >= 44 && rect.size.y >= 44 && rect.min.x >= 0 && rect.max().x <= 390) << name;
  }
  scrollTo("lesson.quaternion");
  click("lesson.quaternion");
  click("preset.half-angle");
  EXPECT_EQ(editor.file.origin.preset, "half-angle");
}

TEST_P(Audience, TheGalleryIsWorkedByTheKeyboardToo) {
  press('L');
  for (const KeyCode key : {KeyCode::PageDown, KeyCode::PageDown, KeyCode::Right, KeyCode::Enter}) press(key);
  EXPECT_EQ(editor.file.origin.preset, "two-halves");
  EXPECT_FALSE((shell.windowState().cover == WindowState::Cover::Gallery));

  press('L');
  for (int i = 0; i < 30 && (shell.widgets().controls.focused() == nullptr ||
                             shell.widgets().controls.focused()->name != "preset.full-turn");
       ++i)
    press(KeyCode::Tab);
  for (const KeyCode key : {KeyCode::Right, KeyCode::Enter}) press(key);
  EXPECT_EQ(editor.file.origin.preset, "belt");
}

ON_BOTH_BACK_ENDS(Audience);

}  // namespace ballrig
