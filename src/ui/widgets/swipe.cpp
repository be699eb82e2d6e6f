#include "ui/widgets/swipe.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "overlay/canvas.h"

namespace ballrig {

namespace {

/// A tap may wander this far.
constexpr double kSlopPx = 10;
/// A thumb swipes in an arc, so a drag is sideways only if it goes this many times further across than along.
constexpr double kSidewaysRatio = 1.5;
constexpr double kHoverAfterS = 0.2;
/// The speed of a flick is its mean over this last part.
constexpr double kFlickS = 0.1;
/// The time in which a glide slows by a factor of e.
constexpr double kGlideS = 0.325;
constexpr double kSlowestPxPerS = 40;
constexpr double kFastestPxPerS = 6000;

bool isChildWindow(const ImGuiWindow& window) {
  return (window.Flags & ImGuiWindowFlags_ChildWindow) != 0 && (window.Flags & ImGuiWindowFlags_Popup) == 0;
}

/// The window that a finger there may scroll, if any. While a menu or a dialog is open, nothing behind it.
ImGuiWindow* swipedWindowAt(const glm::dvec2& pixel) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  for (int i = context.Windows.Size - 1; i >= 0; --i) {
    ImGuiWindow* window = context.Windows[i];
    if (!window->Active || window->Hidden || (window->Flags & ImGuiWindowFlags_NoMouseInputs) != 0 ||
        !window->OuterRectClipped.Contains(toImGui(pixel)))
      continue;
    const bool blocked =
        !context.OpenPopupStack.empty() && (window->RootWindow->Flags & ImGuiWindowFlags_Popup) == 0;
    return blocked || (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0 ? nullptr : window;
  }
  return nullptr;
}

}  // namespace

std::vector<InputEvent> Swipe::filter(const InputEvent& event) {
  const auto* moved = std::get_if<PointerMoved>(&event.what);
  const auto* button = std::get_if<ButtonChanged>(&event.what);
  if (moved != nullptr && moved->pixel == kPointerAwayPx) return {event};
  if (moved != nullptr)
    return state_ == State::Lifted ? land(event, moved->pixel) : move(event, moved->pixel);
  if (button != nullptr && !button->down) return lift(event);
  if (window_ == nullptr) return {event};
  // A second finger makes the first no tap, and must not zoom what lies behind the window.
  if (button == nullptr && state_ == State::Undecided) state_ = State::Passing;
  return {};
}

std::vector<InputEvent> Swipe::land(const InputEvent& event, const glm::dvec2& pixel) {
  ImGuiWindow* window = swipedWindowAt(pixel);
  stoppedGlide_ = gliding() && window != nullptr && window->RootWindow == window_->RootWindow;
  speedPxPerS_ = 0;
  window_ = window;
  state_ = window == nullptr ? State::Passing : State::Undecided;
  if (window == nullptr) return {event};
  landing_ = event;
  landingPx_ = pixel;
  restedS_ = 0;
  hovers_ = false;
  recent_ = {{event.clockS, pixel}};
  return {};
}

std::vector<InputEvent> Swipe::press() const {
  return {landing_, {ButtonChanged{MouseButton::Left, true}, {}, landing_.clockS, true}};
}

std::vector<InputEvent> Swipe::move(const InputEvent& event, const glm::dvec2& pixel) {
  if (state_ == State::Passing || state_ == State::Sliding) return {event};
  const glm::dvec2 stepPx = pixel - recent_.back().pixel;
  recent_.push_back({event.clockS, pixel});
  while (recent_.size() > 2 && recent_.front().clockS < event.clockS - kFlickS) recent_.pop_front();
  if (state_ == State::Scrolling) {
    scroll(stepPx[axis_]);
    return {};
  }
  const glm::dvec2 travelPx = pixel - landingPx_;
  if (glm::length(travelPx) < kSlopPx) return {};
  axis_ = std::abs(travelPx.x) > kSidewaysRatio * std::abs(travelPx.y) ? 0 : 1;
  if (!takeHold(travelPx[axis_]) && axis_ == 0) {
    state_ = State::Sliding;
    std::vector<InputEvent> events = press();
    events.push_back(event);
    return events;
  }
  state_ = State::Scrolling;
  scroll(travelPx[axis_]);
  return {{PointerMoved{kPointerAwayPx}, {}, event.clockS, true}};
}

std::vector<InputEvent> Swipe::lift(const InputEvent& event) {
  const State before = std::exchange(state_, State::Lifted);
  std::vector<InputEvent> events;
  if (before == State::Undecided && !stoppedGlide_) events = press();
  if (before == State::Sliding)
    return {
        {ButtonChanged{.button = MouseButton::Left, .down = false, .noClick = true}, {}, event.clockS, true}};
  if (before == State::Scrolling) {
    const double tookS = event.clockS - recent_.front().clockS;
    const bool flicked = tookS > 0 && event.clockS - recent_.back().clockS < kFlickS;
    const double speed = flicked ? (recent_.back().pixel - recent_.front().pixel)[axis_] / tookS : 0;
    speedPxPerS_ = std::clamp(speed, -kFastestPxPerS, kFastestPxPerS);
  }
  events.push_back(event);
  return events;
}

bool Swipe::takeHold(double stepPx) {
  std::optional<ImGuiWindow*> atItsEnd;
  ImGuiWindow* window = window_;
  for (; window != nullptr; window = isChildWindow(*window) ? window->ParentWindow : nullptr) {
    if (!(axis_ == 0 ? window->ScrollbarX : window->ScrollbarY)) continue;
    const double atPx = fromImGui(window->Scroll)[axis_];
    if (stepPx > 0 ? atPx > 0 : atPx < fromImGui(window->ScrollMax)[axis_]) break;
    atItsEnd = atItsEnd.value_or(window);
  }
  window_ = window != nullptr ? window : atItsEnd.value_or(window_);
  scrollPx_ = fromImGui(window_->Scroll)[axis_];
  return window != nullptr || atItsEnd;
}

bool Swipe::scroll(double stepPx) {
  const double wantedPx = scrollPx_ - stepPx;
  scrollPx_ = std::clamp(wantedPx, 0.0, fromImGui(window_->ScrollMax)[axis_]);
  const auto rounded = static_cast<float>(std::round(scrollPx_));
  axis_ == 0 ? ImGui::SetScrollX(window_, rounded) : ImGui::SetScrollY(window_, rounded);
  return scrollPx_ == wantedPx;
}

std::optional<InputEvent> Swipe::advance(double elapsedS) {
  // The first frame after a rest comes with the whole rest as its time.
  const double stepS = std::min(elapsedS, kFlickS);
  if (gliding()) {
    const double kept = std::exp(-stepS / kGlideS);
    const bool goesOn = scroll(speedPxPerS_ * kGlideS * (1 - kept));
    speedPxPerS_ = goesOn && std::abs(speedPxPerS_) > kSlowestPxPerS ? speedPxPerS_ * kept : 0;
  }
  if (state_ != State::Undecided || hovers_) return std::nullopt;
  restedS_ += stepS;
  hovers_ = restedS_ > kHoverAfterS;
  return hovers_ ? std::optional(landing_) : std::nullopt;
}

}  // namespace ballrig
