#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scene/camera.h"
#include "ui/widgets/input.h"

namespace ballrig {

enum class ControlRole {
  Button,
  Toggle,
  MenuItem,
  Slider,
  Handle,  ///< Something in a pane that the arrows move.
  Text,    ///< Read out when it changes. It takes no focus.
  Status,  ///< The one Text that says what the panes show.
};

/// What the keyboard and a screen reader know of one thing on the screen.
struct Control {
  std::string name;
  ControlRole role = ControlRole::Button;
  std::string label{};  ///< Or the words of a Text.
  Rect rect{};
  bool enabled = true;
  bool on = false;
  double fraction = 0;  ///< Of a slider's length.
  std::string value{};  ///< A slider's, in words.

  [[nodiscard]] bool takesFocus() const { return enabled && role < ControlRole::Text; }
};

/// The controls of the last frame in reading order, and which of them has the keyboard. Nothing has it until
/// Tab is pressed, or after a click, so Space and the arrows are shortcuts for whoever uses a pointer.
class Controls {
 public:
  /// Adds a control of the current ImGui window, or of a `pane`. Returns the key that the user has just
  /// given it: Enter for a press, or one that moves a slider.
  KeyCode add(Control control, const std::optional<Rect>& pane = std::nullopt);
  /// Keeps the controls that no menu or dialog covers, and paints a ring round the focused one.
  void endFrame(double scale);

  /// Returns whether the event moved the focus or went to the focused control, and so is no shortcut.
  bool take(const InputEvent& event);
  [[nodiscard]] bool takes(KeyCode key) const;
  /// Gives the focus to a control. An empty name gives it to none.
  void focus(const std::string& name) { focus_ = name; }
  /// The same, but only for a user who is working by keyboard.
  void suggestFocus(const std::string& name) { focus_ = focus_.empty() ? "" : name; }
  /// As a screen reader presses a button.
  void press(const std::string& name) { given_ = {name, KeyCode::Enter}; }

  [[nodiscard]] const std::vector<Control>& all() const { return shown_; }
  /// Null while no control on show has the focus.
  [[nodiscard]] const Control* focused() const;

 private:
  struct Placed {
    Control control;
    Rect panel;
    int popupDepth;
  };

  void moveFocus(bool forwards);
  void followPopups(std::size_t depth);
  /// If the focused control has gone, goes back to the last one on show that had the focus.
  void recoverFocus();

  std::vector<Placed> added_;
  std::map<std::string, int> namesAdded_;
  std::vector<Control> shown_;
  std::string focus_;
  std::vector<std::string> lastFocused_;  ///< The most recent last.
  int framesLost_ = 0;
  std::size_t focusIndex_ = 0;
  std::vector<std::string> focusUnderPopups_;
  std::pair<std::string, KeyCode> given_{};
  bool scrollsToFocus_ = false;
};

}  // namespace ballrig
