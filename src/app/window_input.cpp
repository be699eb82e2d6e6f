#include "app/window_input.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

namespace ballrig {

namespace {

#ifdef __APPLE__
constexpr int kCommandBits = GLFW_MOD_CONTROL | GLFW_MOD_SUPER;
#else
constexpr int kCommandBits = GLFW_MOD_CONTROL;
#endif

Modifiers modifiersOf(int bits) {
  return {.ctrl = (bits & kCommandBits) != 0,
          .shift = (bits & GLFW_MOD_SHIFT) != 0,
          .alt = (bits & GLFW_MOD_ALT) != 0};
}

int modifierBitOf(int key) {
  if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) return GLFW_MOD_CONTROL;
  if (key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER) return GLFW_MOD_SUPER;
  if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return GLFW_MOD_SHIFT;
  // The right Alt is AltGr on a Spanish keyboard, and types characters.
  return key == GLFW_KEY_LEFT_ALT ? GLFW_MOD_ALT : 0;
}

KeyCode keyCodeOf(int key, int scancode) {
  const std::map<int, KeyCode> named{
      {GLFW_KEY_SPACE, KeyCode::Space},    {GLFW_KEY_ESCAPE, KeyCode::Escape},
      {GLFW_KEY_ENTER, KeyCode::Enter},    {GLFW_KEY_KP_ENTER, KeyCode::Enter},
      {GLFW_KEY_TAB, KeyCode::Tab},        {GLFW_KEY_BACKSPACE, KeyCode::Backspace},
      {GLFW_KEY_INSERT, KeyCode::Insert},  {GLFW_KEY_DELETE, KeyCode::Delete},
      {GLFW_KEY_LEFT, KeyCode::Left},      {GLFW_KEY_RIGHT, KeyCode::Right},
      {GLFW_KEY_UP, KeyCode::Up},          {GLFW_KEY_DOWN, KeyCode::Down},
      {GLFW_KEY_PAGE_UP, KeyCode::PageUp}, {GLFW_KEY_PAGE_DOWN, KeyCode::PageDown},
      {GLFW_KEY_HOME, KeyCode::Home},      {GLFW_KEY_END, KeyCode::End},
      {GLFW_KEY_F1, KeyCode::F1},          {GLFW_KEY_F5, KeyCode::F5},
      {GLFW_KEY_F11, KeyCode::F11},        {GLFW_KEY_PERIOD, KeyCode::Period}};
  if (const auto found = named.find(key); found != named.end()) return found->second;
  // Match digits by key position, since some layouts need Shift to type them.
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return static_cast<KeyCode>(key);
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
    return static_cast<KeyCode>(GLFW_KEY_0 + key - GLFW_KEY_KP_0);
  // GLFW's key codes are positions on a US keyboard. The key's name follows the user's layout.
  const char* name = glfwGetKeyName(key, scancode);
  if (name != nullptr && std::strlen(name) == 1) {
    return name[0] >= 'a' && name[0] <= 'z' ? letterKey(static_cast<char>(name[0] - 'a' + 'A'))
                                            : KeyCode::None;
  }
  // A layout with no Latin letters falls back to the US positions.
  return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? static_cast<KeyCode>(key) : KeyCode::None;
}

}  // namespace

WindowInput& WindowInput::of(GLFWwindow* window) {
  return *static_cast<WindowInput*>(glfwGetWindowUserPointer(window));
}

WindowInput::WindowInput(GLFWwindow* window) : window_(window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    of(w).add({PointerMoved{{x, y}}});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) { of(w).onEnter(entered != 0); });
  glfwSetMouseButtonCallback(
      window, [](GLFWwindow* w, int button, int action, int bits) { of(w).onButton(button, action, bits); });
  glfwSetScrollCallback(window,
                        [](GLFWwindow* w, double, double notches) { of(w).add({WheelTurned{notches}}); });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int bits) {
    of(w).onKey(key, scancode, action, bits);
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned codePoint) { of(w).add({TextTyped{codePoint}}); });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    of(w).add({FilesDropped{{paths, paths + count}}});
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { of(w).stale_ = true; });
  glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float, float) { of(w).stale_ = true; });
  ImGuiIO& io = ImGui::GetIO();
  io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
  io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
  // The pointer may already be over the new window.
  if (glfwGetWindowAttrib(window, GLFW_HOVERED) != 0) onEnter(true);
}

WindowInput::~WindowInput() {
  glfwSetCursorPosCallback(window_, nullptr);
  glfwSetCursorEnterCallback(window_, nullptr);
  glfwSetMouseButtonCallback(window_, nullptr);
  glfwSetScrollCallback(window_, nullptr);
  glfwSetKeyCallback(window_, nullptr);
  glfwSetCharCallback(window_, nullptr);
  glfwSetDropCallback(window_, nullptr);
  glfwSetWindowRefreshCallback(window_, nullptr);
  glfwSetWindowContentScaleCallback(window_, nullptr);
}

void WindowInput::add(InputEvent event) {
  event.modifiers = modifiers_;
  events_.push_back(std::move(event));
}

void WindowInput::onKey(int key, int scancode, int action, int modifiers) {
  // X11 reports the modifiers as they were before this key changed them.
  const int bit = modifierBitOf(key);
  modifiers_ = modifiersOf(action == GLFW_RELEASE ? modifiers & ~bit : modifiers | bit);
  // Leave shortcuts with Super to the desktop, except on macOS, where Super is the Command key.
  if (action != GLFW_RELEASE && (modifiers & GLFW_MOD_SUPER & ~kCommandBits) != 0) return;
  add({KeyChanged{keyCodeOf(key, scancode), action != GLFW_RELEASE, action == GLFW_REPEAT}});
}

void WindowInput::onButton(int button, int action, int modifiers) {
  if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
  modifiers_ = modifiersOf(modifiers);
  buttonsDown_ = std::max(0, buttonsDown_ + (action == GLFW_PRESS ? 1 : -1));
  add({ButtonChanged{static_cast<MouseButton>(button), action == GLFW_PRESS}});
}

void WindowInput::onEnter(bool entered) {
  if (buttonsDown_ > 0) return;
  glm::dvec2 pixel = kPointerAwayPx;
  if (entered) glfwGetCursorPos(window_, &pixel.x, &pixel.y);
  add({PointerMoved{pixel}});
}

bool WindowInput::pump(InputQueue& queue, std::optional<double> timeoutS) {
  if (!timeoutS) {
    glfwWaitEvents();
  } else if (*timeoutS > 0) {
    glfwWaitEventsTimeout(*timeoutS);
  } else {
    glfwPollEvents();
  }
  // GLFW events have no timestamps. Spread the events queued during a frame evenly over that frame; events
  // that ended a wait have only just arrived.
  const double nowS = glfwGetTime();
  const double spanS = timeoutS == 0 ? nowS - lastPumpS_ : 0;
  std::size_t left = events_.size();
  for (InputEvent& event : events_) {
    event.clockS = nowS - spanS * static_cast<double>(--left) / static_cast<double>(events_.size());
    queue.push(std::move(event));
  }
  const bool changed = std::exchange(stale_, false) || !events_.empty();
  events_.clear();
  lastPumpS_ = nowS;
  return changed;
}

}  // namespace ballrig
