#pragma once

#include "importers/open.h"
#include "support/open_scene.h"
#include "support/scratch.h"
#include "ui/course/giving_class.h"
#include "ui/marking/marking_class.h"
#include "ui/shell/shell.h"

namespace ballrig {

/// Works the whole interface with input events, as a user does, but with no window.
class WithShell : public WithOpenScene {
 protected:
  explicit WithShell(SystemFileDialog fileDialog = {}, Screen screen = Screen::Editor);

  void resize(const glm::dvec2& sizePx);
  /// Runs frames until the input is used up, a bake is done, and the layout has settled.
  void settle();
  void wait(double seconds);
  /// Runs frames until nothing is being marked or autosaved.
  void rest();
  void drop(const Path& path);
  /// Ends the program with no chance to save or to ask, and starts it again on the opening scene.
  void killAndRestart(bool keepsAutosave = true);
  void killAndRecover() {
    killAndRestart();
    click("recovery.recover");
    rest();
  }

  void moveTo(const glm::dvec2& pixel);
  void button(bool down, MouseButton which = MouseButton::Left);
  void drag(const glm::dvec2& from, const glm::dvec2& to, MouseButton which = MouseButton::Left);
  /// All in one burst, as a trackpad's tap arrives.
  void click(const glm::dvec2& pixel);
  void click(const std::string& widget) { click(rectOf(widget).centre()); }
  void press(KeyCode key, Modifiers held = {});
  void press(char capital, Modifiers held = {}) { press(letterKey(capital), held); }
  void hold(KeyCode key, bool down);
  /// Presses Tab until a control has the focus, which it must within one round.
  void tabTo(const std::string& control);
  /// Each letter with its key, as a keyboard sends it.
  void type(const std::string& text);
  /// Through its menu and submenu.
  void choose(const std::string& menu, const std::string& submenu, const std::string& command);
  /// Through the top bar, whichever lesson it is of.
  void openPreset(const std::string& lesson, const std::string& preset);
  /// Turns the wheel over the inspector until a widget is wholly in view.
  void scrollTo(const std::string& widget);
  /// Replaces a field's text, and presses Enter.
  void fill(const std::string& widget, const std::string& text);

  [[nodiscard]] bool shows(const std::string& widget) const {
    return shell.widgets().rectangles().contains(widget);
  }
  [[nodiscard]] Rect rectOf(const std::string& widget) const;
  [[nodiscard]] glm::dvec2 ballPixel(std::size_t pane) const;

  void open(const std::string& preset) {
    editor.open(loadSource(Origin::named(preset), {}, assets));
    settle();
  }

  [[nodiscard]] const StagedPane& pane() const { return shell.stage().panes.back(); }
  [[nodiscard]] glm::dvec2 pixelOf(const glm::dvec3& point) const {
    return pane().projection.toPixel(point).value();
  }

  [[nodiscard]] glm::dvec2 handlePixel(const std::string& highlight) const {
    return pixelOf(std::ranges::find(pane().scene.handles, highlight, &Handle::highlight)->bounds.centre);
  }

  template <typename Kind>
  [[nodiscard]] Kind& activity() const {
    for (const auto& one : shell.activities().all()) {
      if (auto* found = dynamic_cast<Kind*>(one.get())) return *found;
    }
    throw std::logic_error("no such activity");
  }
  [[nodiscard]] const GuidedClass& guide() const { return activity<GivingClass>().guide(); }
  [[nodiscard]] const MarkingWork& marking() const { return activity<MarkingClass>().work(); }

  ImGuiSession session;
  Scratch home;
  ShellEnvironment environment;
  std::optional<Shell> running;
  Shell& shell;
  Modifiers modifiers;
  bool pollsTasks = true;  ///< Without that, an export gets no picture.
  int settlingFrames = 3;
  bool awaitsFiles = true;  ///< Whether settle() sees a slow bake, open or save through.

 private:
  void push(InputEvent event);
  void frame();

  glm::dvec2 sizePx_{0};
  double clockS_ = 0;
};

}  // namespace ballrig
