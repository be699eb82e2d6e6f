#include "app/frame_renderer.h"
#include "app/headless_context.h"
#include "support/open_scene.h"
#include "support/scratch.h"
#include "ui/shell/shell.h"

namespace ballrig {

/// The window redraws only the parts of its panels that change. A whole new drawing is the reference.
class Repainting : public WithOpenScene {
 protected:
  /// Draws a frame both ways, and counts the channels that differ by more than rounding.
  std::size_t differences(double density, LastFrame lastFrame) {
    const glm::dvec2 sizePx(803, 501);
    const Surface surface{sizePx * density, density};
    renderer.prepare(shell.wantedScale(sizePx, 1), density);
    shell.frame(sizePx, clockS += 0.4);
    Stage stage = shell.stage();
    for (StagedPane& pane : stage.panes) {
      if (withoutFloors) pane.scene.nodes.clear();
    }
    if (lastFrame == LastFrame::Lost || std::exchange(windowDensity, density) != density) {
      window.emplace(surface.sizePx.x, surface.sizePx.y);
      glDisable(GL_SCISSOR_TEST);
      glClearColor(1, 0, 1, 1);
      glClear(GL_COLOR_BUFFER_BIT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, window.value().framebuffer());
    renderer.repaint(stage, surface, lastFrame);
    const Offscreen whole(surface.sizePx.x, surface.sizePx.y);
    renderer.paint(stage, surface);
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    const Image first = window.value().read();
    const Image second = whole.read();
    std::size_t count = 0;
    for (std::size_t i = 0; i < first.rgba.size(); ++i)
      count += std::abs(first.rgba[i] - second.rgba[i]) > 8 ? 1 : 0;
    return count;
  }

  void pointAt(const std::string& widget) {
    shell.input.push({PointerMoved{glm::round(shell.widgets().rectangles().at(widget).centre())}});
  }

  void expectWholeDrawings(LastFrame lastFrame);

  const HeadlessContext context;
  FrameRenderer renderer;
  Scratch home;
  Shell shell{
      editor, renderer.session(), {.settingsFolder = home / "settings", .stateFolder = home / "state"}};
  double clockS = 0;
  std::optional<Offscreen> window;
  double windowDensity = 0;
  bool withoutFloors = false;
};

void Repainting::expectWholeDrawings(LastFrame lastFrame) {
  const auto press = [&](KeyCode key) {
    for (const bool down : {true, false}) shell.input.push({KeyChanged{key, down}});
  };
  const std::vector<std::function<void()>> actions{
      [&] { editor.seek(editor.timeS() + 1.3); },
      [&] { pointAt("timeline"); },
      [&] {
        pointAt("menu.view");
        for (const bool down : {true, false}) shell.input.push({ButtonChanged{MouseButton::Left, down}});
      },
      [&] { press(KeyCode::Escape); },
      [&] { press(KeyCode::F1); },
      [&] { press(KeyCode::Escape); }};
  for (const double density : {1.0, 1.25}) {
    for (std::size_t action = 0; action < actions.size(); ++action) {
      EXPECT_EQ(differences(density, lastFrame), 0U) << "before action " << action << " at " << density;
      actions[action]();
      while (!shell.input.empty())
        EXPECT_EQ(differences(density, lastFrame), 0U) << "action " << action << " at " << density;
    }
  }
}

TEST_P(Repainting, GivesThePictureThatAWholeDrawingDoes) {
  expectWholeDrawings(LastFrame::Lost);
}

TEST_P(Repainting, GivesItTooOverTheLastFrame) {
  expectWholeDrawings(LastFrame::Kept);
}

TEST_P(Repainting, FillsAStageThatHasNoFloor) {
  for (int frame = 0; frame < 2; ++frame) EXPECT_EQ(differences(1, LastFrame::Kept), 0U);
  withoutFloors = true;
  EXPECT_EQ(differences(1, LastFrame::Kept), 0U);
}

INSTANTIATE_TEST_SUITE_P(, Repainting, testing::Values(TaskBackEnd::Threads), backEndName);

}  // namespace ballrig
