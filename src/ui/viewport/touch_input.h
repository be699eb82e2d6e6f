#pragma once

#include <map>

#include "ui/widgets/swipe.h"

namespace ballrig {

/// Turns fingers into InputEvents. One is the left button, or a Swipe; two pinch and orbit; three pan.
class TouchInput {
 public:
  explicit TouchInput(InputQueue& queue) : queue_(queue) {}

  void land(int finger, const glm::dvec2& pixel, double clockS);
  void move(int finger, const glm::dvec2& pixel, double clockS);
  void lift(int finger, double clockS);
  /// Call before each frame.
  void advance(double elapsedS);
  /// Whether frames are needed even if no input comes.
  [[nodiscard]] bool moving() const { return swipe_.moving(); }

 private:
  [[nodiscard]] glm::dvec2 centrePx() const;
  [[nodiscard]] double radiusPx() const;
  void send(decltype(InputEvent::what) what, double clockS);
  void release(double clockS);

  InputQueue& queue_;
  Swipe swipe_;
  std::map<int, glm::dvec2> fingersPx_;
  glm::dvec2 originPx_{0};
  bool pressing_ = false;  ///< False after a pinch, so that the last finger to lift drags nothing.
};

}  // namespace ballrig
