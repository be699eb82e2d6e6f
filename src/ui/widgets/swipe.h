#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "ui/widgets/input.h"

struct ImGuiWindow;

namespace ballrig {

/// Lets a finger scroll any panel, list, menu or dialog, wherever it lands. ImGui's widgets act as soon as
/// they are pressed, so the press is held back until the finger has shown whether it taps, slides or swipes.
/// A window with ImGuiWindowFlags_NoScrollWithMouse gets its presses at once.
class Swipe {
 public:
  /// Returns the events that the interface should get in place of a finger's. Call between frames.
  std::vector<InputEvent> filter(const InputEvent& event);
  /// Call before each frame. Returns the event that shows a resting finger to the widget under it.
  std::optional<InputEvent> advance(double elapsedS);
  /// Whether frames are needed even if no input comes.
  [[nodiscard]] bool moving() const { return gliding() || (state_ == State::Undecided && !hovers_); }

 private:
  enum class State {
    Lifted,
    Passing,    ///< The finger is on something that never scrolls.
    Undecided,  ///< It has not moved far yet.
    Sliding,    ///< It went sideways, and drags the widget that it landed on.
    Scrolling,
  };
  struct Sample {
    double clockS;
    glm::dvec2 pixel;
  };

  [[nodiscard]] bool gliding() const { return speedPxPerS_ != 0; }
  std::vector<InputEvent> land(const InputEvent& event, const glm::dvec2& pixel);
  std::vector<InputEvent> move(const InputEvent& event, const glm::dvec2& pixel);
  std::vector<InputEvent> lift(const InputEvent& event);
  /// The events of the press that was held back.
  [[nodiscard]] std::vector<InputEvent> press() const;
  /// Chooses the innermost window under the finger that can follow `stepPx` along `axis_`.
  bool takeHold(double stepPx);
  /// Moves the content by `stepPx`. Returns false at its end.
  bool scroll(double stepPx);

  State state_ = State::Lifted;
  InputEvent landing_;
  glm::dvec2 landingPx_{0};
  double restedS_ = 0;
  bool hovers_ = false;
  bool stoppedGlide_ = false;
  std::deque<Sample> recent_;
  ImGuiWindow* window_ = nullptr;  ///< ImGui keeps a window for as long as its context.
  int axis_ = 1;
  double scrollPx_ = 0;  ///< ImGui's own is rounded, and a frame late.
  double speedPxPerS_ = 0;
};

}  // namespace ballrig
