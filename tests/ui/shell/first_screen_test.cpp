#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "editor/keys/keying.h"
#include "lessons/catalogue.h"
#include "support/shell_driver.h"

namespace ballrig {
namespace {

class FirstScreen : public WithShell {
 protected:
  FirstScreen() : WithShell({}, Screen::Simple) {}

  [[nodiscard]] Control control(const std::string& name) {
    const auto& all = shell.controls().all();
    const auto found = std::ranges::find(all, name, &Control::name);
    if (found == all.end()) throw std::runtime_error("no control " + name);
    return *found;
  }
  [[nodiscard]] std::string focus() {
    return shell.controls().focused() == nullptr ? "" : shell.controls().focused()->name;
  }
  [[nodiscard]] glm::dvec3 ball() const { return shownValue(editor, "position"); }
  [[nodiscard]] std::size_t keyCount() const { return editor.document().track("position").keys().size(); }
  /// On the timeline's row of keys, or on its ruler.
  [[nodiscard]] glm::dvec2 timelineAt(double timeS, bool onKeys) const {
    const Rect sheet = rectOf("timeline").grown({-14, 0});
    return {sheet.min.x + sheet.size.x * timeS / 5, onKeys ? sheet.max().y - 9 : sheet.min.y + 15};
  }
};

ON_BOTH_BACK_ENDS(FirstScreen);

TEST_P(FirstScreen, HasFewControlsAndLargePanesAtEverySize) {
  for (const glm::dvec2& sizePx :
       {glm::dvec2(1280, 720), {1024, 768}, {390, 844}, {360, 640}, {844, 390}, {820, 1180}}) {
    resize(sizePx);
    const Rect panes = shell.stage().area;
    EXPECT_GE(panes.size.x * panes.size.y, 0.7 * sizePx.x * sizePx.y) << sizePx.x;
    // The compass is the fifteenth.
    EXPECT_LE(std::ranges::count_if(shell.controls().all(), &Control::takesFocus), 14) << sizePx.x;
  }
}

TEST_P(FirstScreen, EveryLessonsControlsFitAFingerAndOverlapNothingInBothLanguages) {
  for (const std::string language : {"en", "es"}) {
    environment.language = language;
    killAndRestart(false);
    for (const Lesson* lesson : lessons()) {
      open(lesson->presets.front());
      for (const glm::dvec2& sizePx : {glm::dvec2(390, 844), {320, 568}, {667, 375}}) {
        resize(sizePx);
        SCOPED_TRACE(language + " " + lesson->presets.front() + " " + std::to_string(sizePx.x));
        std::vector<Rect> taken;
        for (const Control& each : shell.controls().all()) {
          if (!each.takesFocus() || each.role == ControlRole::Handle) continue;
          EXPECT_FALSE(each.label.empty()) << each.name;
          EXPECT_GE(std::min(each.rect.size.x, each.rect.size.y), 44) << each.name;
          EXPECT_TRUE(each.rect.min.x >= 0 && each.rect.max().x <= sizePx.x && each.rect.max().y <= sizePx.y)
              << each.name;
          for (const Rect& other : taken) EXPECT_FALSE(other.overlaps(each.rect)) << each.name;
          taken.push_back(each.rect);
        }
      }
    }
  }
}

TEST_P(FirstScreen, APhoneStacksTwoLargeBalls) {
  resize({390, 844});
  for (const KeyCode end : {KeyCode::Home, KeyCode::End}) {
    press(end);
    EXPECT_NEAR(ballPixel(0).x, ballPixel(1).x, 1);
    EXPECT_LT(ballPixel(0).y, ballPixel(1).y);
    const Sphere subject = editor.snapshot().subject();
    EXPECT_GE(2 * subject.radiusM / pane().projection.pixelM(subject.centre), 100);
  }
}

TEST_P(FirstScreen, TheChoiceOfEditorIsRemembered) {
  EXPECT_FALSE(shows("menu.file"));
  click("command.editor");
  killAndRestart();
  EXPECT_TRUE(shows("menu.file"));
  click("command.simple");
  killAndRestart();
  EXPECT_FALSE(shows("menu.file"));
}

TEST_P(FirstScreen, ShortcutsBringWhatTheyNeed) {
  press('C');
  EXPECT_TRUE(shows("curves.track#position"));
  press('C');
  EXPECT_TRUE(shows("command.editor"));
  press('M');
  EXPECT_EQ(editor.view.panes, Panes::Left);
  press('I');
  EXPECT_TRUE(shows("parameter.radius#0"));
}

TEST_P(FirstScreen, KeysAreSetDraggedAndRemovedAndTheRulerOnlyScrubs) {
  drag(timelineAt(0, false), timelineAt(2, false));
  EXPECT_NEAR(editor.timeS(), 2, 0.02);
  EXPECT_FALSE(editor.edits.history.canUndo());
  click("command.set_key");
  EXPECT_EQ(keyCount(), 5);
  drag(timelineAt(2, true), timelineAt(2.5, true));
  EXPECT_TRUE(editor.document().track("position").indexAt(2.5));
  click(timelineAt(2.5, true));
  click("command.set_key");
  EXPECT_EQ(keyCount(), 4);
  click("command.undo");
  EXPECT_EQ(keyCount(), 5);
  drag(timelineAt(4, true), timelineAt(1, true));
  EXPECT_NEAR(editor.timeS(), 1, 0.02);
}

TEST_P(FirstScreen, TheRadiusSlidesAsOneUndoStep) {
  const Rect slider = rectOf("parameter.radius#slider");
  drag(slider.centre(), {slider.max().x, slider.centre().y});
  EXPECT_EQ(shownValue(editor, "radius").x, 3);
  press('Z', {.ctrl = true});
  EXPECT_EQ(shownValue(editor, "radius").x, 1);
}

TEST_P(FirstScreen, TabGoesRoundInReadingOrderAndAClickGivesTheShortcutsBack) {
  std::vector<Control> order;
  for (press(KeyCode::Tab); order.empty() || focus() != order.front().name; press(KeyCode::Tab))
    order.push_back(control(focus()));
  EXPECT_EQ(std::ssize(order), std::ranges::count_if(shell.controls().all(), &Control::takesFocus));
  EXPECT_LT(order.front().rect.min.y, 10);
  EXPECT_EQ(order.back().label, "Radius");
  press(KeyCode::Tab, {.shift = true});
  EXPECT_EQ(focus(), order.back().name);

  tabTo("mode.right");
  press(KeyCode::Space);
  EXPECT_EQ(editor.view.panes, Panes::Right);
  EXPECT_FALSE(editor.playback.playing());
  click("mode.both");
  press(KeyCode::Space);
  EXPECT_TRUE(editor.playback.playing());
  EXPECT_EQ(control("command.play").label, "Pause");
}

TEST_P(FirstScreen, SlidersAndKeysWorkFromTheKeyboard) {
  tabTo("parameter.radius#slider");
  press(KeyCode::Right);
  EXPECT_GT(shownValue(editor, "radius").x, 1);
  press(KeyCode::Home);
  EXPECT_DOUBLE_EQ(shownValue(editor, "radius").x, 0.2);
  EXPECT_EQ(editor.timeS(), 0);

  tabTo("timeline");
  const std::string said = control("status").label;
  press(KeyCode::Up);
  EXPECT_EQ(editor.timeS(), 1.5);
  EXPECT_NE(control("status").label, said);
  for (int frame = 0; frame < 60; ++frame) press(KeyCode::Right, {.shift = true});
  // It stops a frame short of the next key.
  EXPECT_NEAR(editor.document().track("position").keys()[1].timeS, 3 - 1.0 / 30, 1e-9);
  EXPECT_EQ(keyCount(), 4);
}

TEST_P(FirstScreen, SixteenArrowsRollTheFocusedBallOneWholeTurn) {
  tabTo("handle#1.0");
  const glm::dvec3 start = ball();
  for (int step = 0; step < 16; ++step) press(KeyCode::Right);
  EXPECT_LT(glm::distance(ball(), start + glm::dvec3(2 * kPi, 0, 0)), 1e-9);
  EXPECT_NEAR(editor.snapshot().difference().values.at(0), 0, 1e-6);
  EXPECT_EQ(editor.timeS(), 0);
  EXPECT_FALSE(editor.edits.history.canUndo());
}

TEST_P(FirstScreen, TwoHeldArrowsRollAlongTheDiagonalAndEscTakesItBack) {
  tabTo("handle#0.0");
  const glm::dvec3 start = ball();
  const auto holdBoth = [&](bool down) {
    hold(KeyCode::Right, down);
    hold(KeyCode::Up, down);
  };
  holdBoth(true);
  wait(1);
  holdBoth(false);
  const glm::dvec3 moved = ball() - start;
  EXPECT_GT(moved.x, 2);
  EXPECT_NEAR(moved.x, moved.y, 1e-9);
  EXPECT_NEAR(std::remainder(moved.x, kPi / 8), 0, 1e-9);

  hold(KeyCode::Left, true);
  wait(0.5);
  press(KeyCode::Escape);
  hold(KeyCode::Left, false);
  EXPECT_EQ(ball() - start, moved);
}

TEST_P(FirstScreen, ADialogKeepsTheFocusAndEnterPressesOnlyTheFocusedAnswer) {
  tabTo("parameter.radius#slider");
  press(KeyCode::End);
  press('N', {.ctrl = true});
  EXPECT_THROW(tabTo("mode.both"), std::runtime_error);
  tabTo("ui.cancel");
  press(KeyCode::Enter);
  EXPECT_EQ(shownValue(editor, "radius").x, 3);
  EXPECT_EQ(focus(), "parameter.radius#slider");
}

TEST_P(FirstScreen, TheFocusComesBackWhenItsControlGoes) {
  tabTo("command.gallery");
  press(KeyCode::Enter);
  press(KeyCode::Tab);
  press(KeyCode::Escape);
  wait(0.1);
  EXPECT_EQ(focus(), "command.gallery");
}

TEST_P(FirstScreen, AKeyThatWasJustSetIsSelectedSoThatAFingerCanDragIt) {
  click(timelineAt(2, false));
  click("command.set_key");
  EXPECT_EQ(editor.tools.selection, (Selection{{"position", editor.timeS()}}));
}

TEST_P(FirstScreen, TheMenusWorkFromTheKeyboard) {
  press('I');
  for (const char* item : {"menu.view", "menu.theme", "command.theme.light#menu"}) {
    tabTo(item);
    press(KeyCode::Enter);
  }
  EXPECT_EQ(shell.stage().theme, Theme::Light);
  EXPECT_EQ(focus(), "menu.view");
}

TEST_P(FirstScreen, TheEditorsFieldsWorkFromTheKeyboard) {
  press('I');
  tabTo("parameter.radius#0");
  press(KeyCode::Enter);
  type("2.5");
  press(KeyCode::Enter);
  EXPECT_EQ(shownValue(editor, "radius").x, 2.5);
  EXPECT_FALSE(ImGui::GetIO().WantTextInput);
}

TEST_P(FirstScreen, ReducedMotionCutsToAView) {
  shell.reduceMotion(true);
  hold(letterKey('Z'), true);
  EXPECT_EQ(editor.camera().pitchRad, kPi / 2);
}

/// As WCAG 2.1 defines it.
double contrastRatio(const Rgba& one, const Rgba& other) {
  const auto luminance = [](const Rgba& colour) {
    const auto linear = [](double c) {
      return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b) + 0.05;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

TEST(Palette, TextMeetsAaContrastInBothThemes) {
  using namespace palette;
  EXPECT_NEAR(contrastRatio(rgba(0), rgba(0xFFFFFF)), 21, 1e-6);
  std::vector<std::pair<Colour, Colour>> pairs{{kText, kSelected},
                                               {kText, mixed(kSelected, kText, 0.07F)},
                                               {kText, kRecording},
                                               {kText, kControlHovered},
                                               {kQuietText, kControlHovered},
                                               {kInk, kWarningFill},
                                               {kInset, kAccent},
                                               {kText, mixed(kRecording, kPanel, 0.35F)}};
  for (const Colour& paper : {kPanel, kInset, kPopup, kControl, kSky}) {
    for (const Colour& ink : {kText, kQuietText, kAccent, kWarning, kError, kRight, kOther, kTarget})
      pairs.emplace_back(ink, paper);
  }
  for (const int index : {0, 1, 2}) pairs.insert(pairs.end(), {{kInset, axis(index)}, {axis(index), kPanel}});
  for (const Theme theme : {Theme::Dark, Theme::Light}) {
    for (std::size_t i = 0; i < pairs.size(); ++i)
      EXPECT_GE(contrastRatio(pairs[i].first.in(theme), pairs[i].second.in(theme)), 4.5)
          << i << " " << static_cast<int>(theme);
  }
}

}  // namespace
}  // namespace ballrig
