#include "support/shell_driver.h"

#include <imgui_internal.h>

namespace ballrig {

WithShell::WithShell(SystemFileDialog fileDialog, Screen screen)
    : environment{.settingsFolder = home / "settings",
                  .stateFolder = home / "state",
                  .renderPicture =
                      [](const PictureRequest& picture) {
                        return Image::blank(picture.sizePx.x, picture.sizePx.y);
                      },
                  .fileDialog = std::move(fileDialog)},
      shell(running.emplace(editor, session, environment)) {
  resize({1280, 720});
  if (screen == Screen::Editor) press('I', {.shift = true});
}

void WithShell::resize(const glm::dvec2& sizePx) {
  sizePx_ = sizePx;

  settle();
}

void WithShell::frame() {
  if (pollsTasks) tasks.poll(std::chrono::milliseconds(4));
  session.scaleFonts(shell.wantedScale(sizePx_, 1), 1);
  shell.frame(sizePx_, clockS_ += 1.0 / 60);
}

void WithShell::settle() {
  while (!shell.input.empty()) frame();
  if (awaitsFiles) finishBaking();
  for (int i = 0; i < settlingFrames; ++i) frame();
  if (!awaitsFiles) return;
  while (shows("ui.please_wait")) {
    for (int i = 0; i < 4; ++i) frame();
  }
}

void WithShell::wait(double seconds) {
  for (int i = 0; i < seconds * 60; ++i) frame();
}

void WithShell::rest() {
  editor.playback.pause();
  settle();
  const auto quiet = [&] {
    frame();
    return !marking().busy() && tasks.idle() && !shows("ui.please_wait");
  };
  // A task may start another in the frame after it ends.
  for (int quietFrames = 0; quietFrames < 4;) quietFrames = quiet() ? quietFrames + 1 : 0;
}

void WithShell::drop(const Path& path) {
  shell.input.push({FilesDropped{{path}}});
  settle();
  rest();
}

void WithShell::killAndRestart(bool keepsAutosave) {
  rest();
  running.reset();
  if (!keepsAutosave) diskFiles().remove(environment.stateFolder);
  ImGui::ClearActiveID();
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) ImGui::ClosePopupToLevel(0, true);
  editor.open(loadSource({.preset = "opening"}, {}, assets));
  running.emplace(editor, session, environment);
  wait(0.1);
}

void WithShell::push(InputEvent event) {
  event.modifiers = modifiers;
  event.clockS = clockS_;
  shell.input.push(std::move(event));
}

void WithShell::moveTo(const glm::dvec2& pixel) {
  push({PointerMoved{glm::round(pixel)}});
  settle();
}

void WithShell::button(bool down, MouseButton which) {
  push({ButtonChanged{which, down}});
  settle();
}

void WithShell::drag(const glm::dvec2& from, const glm::dvec2& to, MouseButton which) {
  moveTo(from);
  button(true, which);
  for (int i = 1; i <= 5; ++i) moveTo(glm::mix(from, to, i / 5.0));
  button(false, which);
}

void WithShell::click(const glm::dvec2& pixel) {
  push({PointerMoved{glm::round(pixel)}});
  push({ButtonChanged{MouseButton::Left, true}});
  button(false);
}

void WithShell::press(KeyCode key, Modifiers held) {
  modifiers = held;
  push({KeyChanged{key, true}});
  modifiers = {};
  push({KeyChanged{key, false}});
  settle();
}

void WithShell::hold(KeyCode key, bool down) {
  push({KeyChanged{key, down}});
  frame();
}

void WithShell::tabTo(const std::string& control) {
  const Controls& controls = shell.controls();
  for (std::size_t tabs = 0; controls.focused() == nullptr || controls.focused()->name != control; ++tabs) {
    if (tabs > controls.all().size()) throw std::runtime_error("Tab never reaches " + control);
    press(KeyCode::Tab);
  }
}

void WithShell::type(const std::string& text) {
  for (const char c : text) {
    const KeyCode key =
        std::isalpha(c) != 0 || c == ' ' ? letterKey(static_cast<char>(std::toupper(c))) : KeyCode::None;
    push({KeyChanged{key, true}});
    push({TextTyped{static_cast<unsigned>(c)}});
    push({KeyChanged{key, false}});
  }
  settle();
}

void WithShell::fill(const std::string& widget, const std::string& text) {
  click(widget);
  press('A', {.ctrl = true});
  type(text);
  press(KeyCode::Enter);
}

void WithShell::choose(const std::string& menu, const std::string& submenu, const std::string& command) {
  if (shows("menu.all")) click("menu.all");
  click("menu." + menu);
  if (!submenu.empty()) click("menu." + submenu);
  click(command + "#menu");
}

void WithShell::openPreset(const std::string& lesson, const std::string& preset) {
  click("ui.preset");
  if (shows("lesson." + lesson)) click("lesson." + lesson);
  click("preset." + preset);
}

void WithShell::scrollTo(const std::string& widget) {
  moveTo({sizePx_.x - 14, sizePx_.y / 2});
  const auto turn = [&](double notches) {
    push({WheelTurned{notches}});
    settle();
  };
  turn(100);
  for (int i = 0; i < 40 && (!shows(widget) || rectOf(widget).max().y > sizePx_.y); ++i) turn(-1);
}

Rect WithShell::rectOf(const std::string& widget) const {
  if (!shows(widget)) throw std::runtime_error("no widget " + widget);
  return shell.widgets().rectangles().at(widget);
}

glm::dvec2 WithShell::ballPixel(std::size_t pane) const {
  return shell.stage().panes.at(pane).projection.toPixel(editor.snapshot().subject().centre).value();
}

}  // namespace ballrig
