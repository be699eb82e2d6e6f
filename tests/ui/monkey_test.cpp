#include "editor/documents.h"
#include "support/checks.h"
#include "ui/shell_driver.h"

namespace ballrig {

class Monkey : public WithShell {};

TEST_F(Monkey, RandomInputLeavesEveryPoseFiniteAndTheSceneSaveable) {
  Random random(static_cast<unsigned>(GTEST_FLAG_GET(random_seed)) + 1);  // Another with --gtest_random_seed.
  const auto anywhere = [&] { return glm::dvec2(random.between(0, 1280), random.between(50, 720)); };
  const auto oneOf = [&](const auto& all) {
    return all[static_cast<std::size_t>(random.between(0, static_cast<double>(all.size())))];
  };
  const auto onTimeline = [&] {
    return rectOf("timeline").min +
           rectOf("timeline").size * glm::dvec2(random.between(0, 1), random.between(0, 1));
  };
  const auto onHandle = [&] {
    const StagedPane& pane = shell.stage().panes.back();
    if (pane.scene.handles.empty()) return anywhere();
    return pane.projection.toPixel(oneOf(pane.scene.handles).bounds.centre).value_or(anywhere());
  };
  // Nothing here can reach a file: the menus are out of its way, and it leaves any dialog at once.
  const std::vector<std::function<void()>> actions{
      [&] { drag(onHandle(), anywhere()); },
      [&] {
        drag(onTimeline(), anywhere(),
             oneOf(std::vector{MouseButton::Left, MouseButton::Left, MouseButton::Right}));
      },
      [&] {
        drag(anywhere(), anywhere(),
             oneOf(std::vector{MouseButton::Left, MouseButton::Right, MouseButton::Middle}));
      },
      [&] { click(anywhere()); },
      [&] { shell.input.push({WheelTurned{random.between(-5, 5)}}); },
      [&] { press(oneOf(std::string_view("MTGOFKNRCBEIW  "))); },
      [&] { press(oneOf(std::string_view("ZYACVD")), {.ctrl = true}); },
      [&] {
        press(oneOf(std::vector{KeyCode::Enter, KeyCode::Delete, KeyCode::Up, KeyCode::Left, KeyCode::End,
                                KeyCode::Tab}));
      },
      [&] {
        type(oneOf(std::vector<std::string>{"0", "2.5", "-1e6", "/t", "900"}));
      }};

  // The scenes that are slow to bake get fewer actions. The class comes last.
  const std::map<int, std::string> presetsFrom{
      {0, "opening"},     {250, "flight"},     {500, "about-corner"},  {750, "two-routes"},
      {1000, "script"},   {1250, "hills"},     {1310, "moving-floor"}, {1400, "spring"},
      {1500, "follower"}, {1600, "billiards"}, {1700, "spin-up"}};
  for (int i = 0; i < 2000; ++i) {
    if (presetsFrom.contains(i)) openScene(editor, Origin::named(presetsFrom.at(i)));
    if (i >= 1750 && i % 5 == 0) press(KeyCode::PageDown);
    modifiers.shift = random.between(0, 1) < 0.15;
    oneOf(actions)();
    settle();
    if (shows("chooser.name")) press(KeyCode::Escape);
    for (const Readout& readout : editor.moment().numbers(Side::Right)) {
      for (const double value : readout.values) ASSERT_TRUE(std::isfinite(value)) << i;
    }
    ASSERT_THAT(shell.notice().text(), testing::Not(HasSubstr("Something went wrong"))) << i;
    if (i % 50 != 0) continue;
    editor.dropDraft();
    editor.settle();
    if (editor.bakeError()) continue;
    saveSceneAs(editor, home / "monkey.json");
    ASSERT_EQ(loadSource({.file = home / "monkey.json"}, {}, assets).take->document(), editor.document())
        << i;
  }
}

}  // namespace ballrig
