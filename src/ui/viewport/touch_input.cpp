#include "ui/viewport/touch_input.h"

#include <algorithm>
#include <utility>

namespace ballrig {

glm::dvec2 TouchInput::centrePx() const {
  glm::dvec2 sum(0);
  for (const auto& finger : fingersPx_) sum += finger.second;
  return sum / static_cast<double>(fingersPx_.size());
}

double TouchInput::radiusPx() const {
  return std::max(glm::distance(fingersPx_.begin()->second, centrePx()), 1.0);
}

void TouchInput::send(decltype(InputEvent::what) what, double clockS) {
  for (InputEvent& event : swipe_.filter({.what = std::move(what), .clockS = clockS, .byFinger = true}))
    queue_.push(std::move(event));
}

void TouchInput::advance(double elapsedS) {
  if (const auto hover = swipe_.advance(elapsedS)) queue_.push(*hover);
}

void TouchInput::release(double clockS) {
  if (!std::exchange(pressing_, false)) return;
  send(ButtonChanged{MouseButton::Left, false}, clockS);
  // A finger does not hover, so it must leave no tooltip or highlight behind.
  send(PointerMoved{kPointerAwayPx}, clockS);
}

void TouchInput::land(int finger, const glm::dvec2& pixel, double clockS) {
  fingersPx_[finger] = pixel;
  if (fingersPx_.size() > 1) {
    send(Pinched{originPx_, centrePx()}, clockS);
    return release(clockS);
  }
  pressing_ = true;
  originPx_ = pixel;
  send(PointerMoved{pixel}, clockS);
  send(ButtonChanged{MouseButton::Left, true}, clockS);
}

void TouchInput::move(int finger, const glm::dvec2& pixel, double clockS) {
  if (!fingersPx_.contains(finger)) return;
  const glm::dvec2 beforePx = centrePx();
  const double radiusBeforePx = radiusPx();
  fingersPx_[finger] = pixel;
  if (pressing_) send(PointerMoved{pixel}, clockS);
  if (fingersPx_.size() == 1) return;
  const bool pans = fingersPx_.size() > 2;
  send(Pinched{originPx_, centrePx(), centrePx() - beforePx, pans ? 1 : radiusPx() / radiusBeforePx, pans},
       clockS);
}

void TouchInput::lift(int finger, double clockS) {
  if (fingersPx_.erase(finger) > 0) release(clockS);
}

}  // namespace ballrig
