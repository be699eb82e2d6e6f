#include <imgui_internal.h>

#include <regex>

#include "support/checks.h"
#include "support/shell_driver.h"

namespace ballrig {

namespace {

class Touch : public WithShell {
 protected:
  Touch() {
    tap(shell.stage().area.min + 5.0);
    wait(0.5);
  }
  void land(int finger, const glm::dvec2& pixel) {
    fingers.land(finger, pixel, 0);
    settle();
  }
  void slide(int finger, const glm::dvec2& pixel) {
    fingers.move(finger, pixel, 0);
    settle();
  }
  void lift(int finger) {
    fingers.lift(finger, 0);
    settle();
  }
  [[nodiscard]] double metrePx() const {
    return glm::distance(pixelOf(kUp * 0.01), pixelOf({0, 0, 0})) * 100;
  }
  /// The finger rests before it lifts, unless it `flicks`.
  void swipe(const glm::dvec2& from, const glm::dvec2& byPx, bool flicks = false) {
    constexpr int kSteps = 10;
    fingers.land(1, from, 0);
    for (int step = 1; step <= kSteps; ++step) {
      fingers.move(1, from + byPx * (1.0 * step / kSteps), kSwipeS * step / kSteps);
      settle();
    }
    fingers.lift(1, flicks ? kSwipeS : 1);
    settle();
  }
  void tap(const glm::dvec2& pixel) {
    fingers.land(1, pixel, 0);
    lift(1);
  }
  void tap(const std::string& widget) { tap(rectOf(widget).centre()); }
  static double scrollOf(const char* window) { return ImGui::FindWindowByName(window)->Scroll.y; }

  static constexpr double kSwipeS = 0.2;
  TouchInput& fingers = shell.fingers;
};

}  // namespace

TEST_P(Touch, TheBallStaysUnderOneFinger) {
  const glm::dvec2 to = ballPixel(1) + glm::dvec2(60, -20);
  land(7, ballPixel(1));
  slide(7, to);
  lift(7);
  EXPECT_LT(glm::distance(ballPixel(1), to), 6);
  EXPECT_TRUE(editor.preview.trail());
}

TEST_P(Touch, OneFingerScrubsAndATapPressesAButton) {
  const glm::dvec2 ruler(rectOf("timeline").centre().x, rectOf("timeline").min.y + 8);
  land(1, ruler);
  slide(1, ruler + glm::dvec2(100, 0));
  lift(1);
  EXPECT_GT(editor.timeS(), 2);
  fingers.land(2, rectOf("menu.file").centre(), 0);
  lift(2);
  EXPECT_TRUE(shows("command.open#menu"));
}

TEST_P(Touch, ASecondFingerTakesBackTheDragAndSpreadingThemZooms) {
  const glm::dvec2 ball = ballPixel(1);
  const double beforePx = metrePx();
  land(1, ball);
  slide(1, ball + glm::dvec2(20, 0));
  land(2, ball + glm::dvec2(120, 0));
  slide(1, ball + glm::dvec2(0, 0));
  slide(2, ball + glm::dvec2(140, 0));
  lift(2);
  slide(1, ball + glm::dvec2(50, 50));
  lift(1);
  EXPECT_FALSE(editor.preview.trail());
  EXPECT_NEAR(metrePx() / beforePx, 1.4, 0.05);
}

TEST_P(Touch, ASwipeScrollsTheInspectorFromAnyControlAndChangesNothing) {
  const Document before = editor.document();
  const View view = editor.view;
  const ImGuiWindow& inspector = *ImGui::FindWindowByName("inspector");
  const auto controls = shell.widgets().rectangles();
  int swipes = 0;
  for (const auto& [name, rect] : controls) {
    if (!inspector.InnerRect.Contains(toImGui(rect.centre()))) continue;
    // A thumb does not go straight up.
    swipe(rect.centre(), {25, -60});
    EXPECT_EQ(scrollOf("inspector"), 60) << name;
    EXPECT_FALSE(ImGui::GetIO().WantTextInput) << name;
    swipe(fromImGui(inspector.InnerRect.GetCenter()), {0, 100});
    ASSERT_EQ(scrollOf("inspector"), 0) << name;
    ++swipes;
  }
  EXPECT_GT(swipes, 12);
  EXPECT_TRUE(editor.document() == before && editor.view == view);
  EXPECT_FALSE(editor.edits.history.canUndo());
  EXPECT_EQ(shell.widgets().rectangles().size(), controls.size());
}

TEST_P(Touch, ASidewaysDragSetsASliderAndPressesNoButton) {
  const Document before = editor.document();
  swipe(rectOf("parameter.euler_order#ZYX").centre() - glm::dvec2(10, 0), {20, 0});
  EXPECT_TRUE(editor.document() == before);

  const Rect slider = rectOf("parameter.radius#slider");
  drag(slider.centre(), slider.centre() + glm::dvec2(30, 0));
  const Document byMouse = editor.document();
  EXPECT_FALSE(byMouse == before);
  editor.edits.history.undo();
  tap(shell.stage().area.min + 5.0);
  swipe(rectOf("parameter.radius#slider").centre(), {30, 0});
  EXPECT_GT(editor.snapshot().subject().radiusM, before.track("radius").valueAt(0).x);
  editor.edits.history.undo();
  EXPECT_TRUE(editor.document() == before);
}

TEST_P(Touch, AFlickGlidesToRestAndATapStopsItWithoutPressing) {
  tap("ui.preset");
  resize({390, 600});
  const glm::dvec2 card = rectOf("preset.opening").centre();
  moveTo(card);
  const ImGuiWindow* cards = ImGui::GetCurrentContext()->HoveredWindow;
  const auto gallery = [&] { return cards->Scroll.y; };
  swipe(card, {0, -40}, true);
  EXPECT_EQ(shell.nextFrameInS(), 0);
  wait(3);
  // At 200 px/s, an exponential glide of 0.325 s goes 65 px; it ends at 40 px/s, with 13 px to go.
  EXPECT_NEAR(gallery(), 40 + 65 - 13, 3);
  EXPECT_NE(shell.nextFrameInS(), 0);

  swipe(card, {0, -40}, true);
  tap(card);
  const float stopped = gallery();
  wait(1);
  EXPECT_EQ(gallery(), stopped);
  EXPECT_TRUE(shows("gallery.close"));
  swipe(card, {0, 400});
  tap("preset.opening");
  EXPECT_FALSE(shows("gallery.close"));
}

TEST_P(Touch, ASwipeScrollsAMenuAndADialogAndChoosesNothing) {
  resize({1280, 520});
  const View view = editor.view;
  const auto popupScroll = [] { return ImGui::GetCurrentContext()->OpenPopupStack.back().Window->Scroll.y; };
  tap("menu.view");
  swipe(rectOf("menu.view").centre() + glm::dvec2(20, 200), {0, -80});
  ASSERT_TRUE(ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
  EXPECT_EQ(popupScroll(), 80);
  EXPECT_TRUE(editor.view == view);
  press(KeyCode::Escape);

  // With a mouse, the sheet lists every key.
  click(shell.stage().area.min + 5.0);
  resize({390, 500});
  press(KeyCode::F1);
  land(1, {200, 300});
  slide(1, {200, 220});
  EXPECT_EQ(popupScroll(), 80);
}

TEST_P(Touch, APinchZoomsTheTimelineAboutTheFingersAndMovesNothing) {
  const Document before = editor.document();
  const View view = editor.view;
  const Rect sheet = rectOf("timeline");
  const glm::dvec2 middle(sheet.centre().x, sheet.min.y + 8);
  const auto timeAt = [&](double offsetPx) {
    modifiers.shift = true;
    click(middle + glm::dvec2(offsetPx, 0));
    return editor.timeS();
  };
  const double middleS = timeAt(0);
  const double aheadS = timeAt(200);
  tap(shell.stage().area.min + 5.0);
  land(1, middle - glm::dvec2(50, 0));
  land(2, middle + glm::dvec2(50, 0));
  for (int offsetPx = 55; offsetPx <= 100; offsetPx += 5) {
    slide(1, middle - glm::dvec2(offsetPx, 0));
    slide(2, middle + glm::dvec2(offsetPx, 0));
  }
  lift(1);
  lift(2);
  EXPECT_EQ(editor.timeS(), aheadS);
  EXPECT_TRUE(editor.document() == before && editor.view == view);
  EXPECT_NEAR(timeAt(0), middleS, 0.02);
  EXPECT_NEAR(timeAt(200) - middleS, (aheadS - middleS) / 2, 0.02);
}

TEST_P(Touch, ControlsFitTheLastPointerThatWasUsed) {
  const std::vector<std::string> controls{"parameter.radius#slider", "parameter.euler_order#ZYX",
                                          "menu.file"};
  for (const std::string& name : controls) EXPECT_GE(rectOf(name).size.y, 44) << name;
  tap("menu.file");
  EXPECT_GE(rectOf("command.open#menu").size.y, 44);
  click(shell.stage().area.centre());
  EXPECT_FALSE(shell.widgets().touch());
  for (const std::string& name : controls) EXPECT_LT(rectOf(name).size.y, 40) << name;
}

TEST_P(Touch, ARestingFingerGetsHelpAndNoPromptNamesAMouseOrAKey) {
  land(1, rectOf("parameter.radius#slider").centre());
  wait(1);
  EXPECT_EQ(shell.widgets().offeredHelp(), english()("parameter.radius.help"));
  EXPECT_FALSE(editor.edits.history.canUndo());

  const std::regex desktop(
      R"(\b([Cc]lick|mouse|the wheel|Ctrl|Shift|Alt|Esc|Space|Enter|Page(Up|Down)|[Pp]ress [A-Z])\b)");
  for (const auto& text : english().texts()) {
    const std::string& id = text.first;
    if (id.ends_with(".help") || id.find("hint") != std::string::npos) {
      EXPECT_FALSE(std::regex_search(shell.widgets().prompt(id), desktop)) << id;
    }
  }
}

ON_BOTH_BACK_ENDS(Touch);

}  // namespace ballrig
