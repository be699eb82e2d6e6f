#pragma once

#include <optional>
#include <vector>

#include "ui/widgets/input.h"

struct GLFWwindow;

namespace ballrig {

/// Turns GLFW's callbacks into InputEvents, and connects ImGui to the clipboard.
class WindowInput {
 public:
  explicit WindowInput(GLFWwindow* window);
  WindowInput(const WindowInput&) = delete;
  WindowInput& operator=(const WindowInput&) = delete;
  ~WindowInput();

  /// Waits for an event, or for at most `timeoutS`, and then queues all pending events.
  /// Returns whether there was any input, or the system wants the window drawn again.
  bool pump(InputQueue& queue, std::optional<double> timeoutS);

 private:
  static WindowInput& of(GLFWwindow* window);
  void onKey(int key, int scancode, int action, int modifiers);
  void onButton(int button, int action, int modifiers);
  void onEnter(bool entered);
  void add(InputEvent event);

  GLFWwindow* window_;
  std::vector<InputEvent> events_;
  Modifiers modifiers_;
  bool stale_ = false;
  int buttonsDown_ = 0;
  double lastPumpS_ = 0;
};

}  // namespace ballrig
