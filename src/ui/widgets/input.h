#pragma once

#include <deque>
#include <functional>
#include <map>
#include <variant>
#include <vector>

#include "base/files/path.h"
#include "base/text.h"
#include "roll/vectors.h"

namespace ballrig {

/// A letter or digit key has the ASCII code of its upper-case character, in the current keyboard layout.
enum class KeyCode {
  None = 0,
  Space = ' ',
  Period = '.',
  Escape = 128,
  Enter,
  Tab,
  Backspace,
  Insert,
  Delete,
  Left,
  Right,
  Up,
  Down,
  PageUp,
  PageDown,
  Home,
  End,
  F1,
  F5,
  F11,
};

constexpr KeyCode letterKey(char capital) {
  return static_cast<KeyCode>(capital);
}

struct Modifiers {
  bool ctrl = false;
  bool shift = false;
  bool alt = false;

  bool operator==(const Modifiers&) const = default;
};

enum class MouseButton { Left, Right, Middle };

struct PointerMoved {
  glm::dvec2 pixel;
};
struct ButtonChanged {
  MouseButton button;
  bool down;
  bool noClick = false;  ///< A release that ends a drag, and must not press the button that it is over.
};
struct WheelTurned {
  double notches;
};
struct KeyChanged {
  KeyCode key;
  bool down;
  bool repeat = false;
};
struct TextTyped {
  unsigned codePoint;
};
struct FilesDropped {
  std::vector<Path> paths;
  bool picked = false;                       ///< They came from Browser::pickFiles(), and not from a drop.
  std::map<std::string, Message> refused{};  ///< By path: why the browser could not read a file.
};

/// Two or more fingers have landed, or moved.
struct Pinched {
  glm::dvec2 originPx;  ///< Where the first finger landed, which says what the gesture is for.
  glm::dvec2 centrePx;
  glm::dvec2 stepPx{0};
  double spread = 1;  ///< The distance between the fingers, divided by its previous value.
  bool pans = false;
};

/// Where the pointer is said to be once it has left the window.
constexpr glm::dvec2 kPointerAwayPx{-1e6, -1e6};

struct InputEvent {
  std::variant<PointerMoved, ButtonChanged, WheelTurned, KeyChanged, TextTyped, FilesDropped, Pinched> what;
  Modifiers modifiers{};
  double clockS = 0;
  bool byFinger = false;
};

/// Queues input events in order. ImGui 1.86 samples input only once a frame, and would lose a quick click.
class InputQueue {
 public:
  void push(InputEvent event) { events_.push_back(std::move(event)); }
  [[nodiscard]] bool empty() const { return events_.empty(); }

  /// Gives ImGui the events up to the first press or release, which ends the batch, and returns them.
  /// ImGui is not told of a key that is `withheld`.
  std::vector<InputEvent> feedImGui(const std::function<bool(KeyCode)>& withheld);

 private:
  std::deque<InputEvent> events_;
};

/// Whether the key went down in this frame. Works only for the keys that fields use, and F1.
bool isPressedNow(KeyCode key);

}  // namespace ballrig
