#include "ui/widgets/controls.h"

#include <fmt/format.h>
#include <algorithm>
#include <tuple>

#include <imgui_internal.h>

#include "overlay/canvas.h"

namespace ballrig {

KeyCode Controls::add(Control control, const std::optional<Rect>& pane) {
  // The rows of a list share their names.
  if (const int earlier = namesAdded_[control.name]++; earlier > 0)
    control.name = fmt::format("{}#{}", control.name, earlier);
  const KeyCode key = control.enabled && given_.first == control.name ? given_.second : KeyCode::None;
  if (!pane && control.name == focus_ && std::exchange(scrollsToFocus_, false) && ImGui::GetScrollMaxY() > 0)
    ImGui::SetScrollFromPosY(static_cast<float>(control.rect.centre().y) - ImGui::GetWindowPos().y);
  added_.push_back({std::move(control),
                    pane ? *pane : Rect{fromImGui(ImGui::GetWindowPos()), fromImGui(ImGui::GetWindowSize())},
                    ImGui::GetCurrentContext()->BeginPopupStack.Size});
  return key;
}

const Control* Controls::focused() const {
  const auto found = std::ranges::find(shown_, focus_, &Control::name);
  return found == shown_.end() || !found->takesFocus() ? nullptr : &*found;
}

void Controls::followPopups(std::size_t depth) {
  for (; focusUnderPopups_.size() > depth; focusUnderPopups_.pop_back())
    suggestFocus(focusUnderPopups_.back());
  const auto first = std::ranges::find_if(shown_, &Control::takesFocus);
  if (focusUnderPopups_.size() == depth || first == shown_.end()) return;
  focusUnderPopups_.resize(depth, focus_);
  suggestFocus(first->name);
}

void Controls::recoverFocus() {
  // A control that was given the focus in advance has a frame in which to appear.
  framesLost_ = focus_.empty() || focused() != nullptr ? 0 : framesLost_ + 1;
  if (framesLost_ < 2) return;
  const auto recency = [&](const Control& control) {
    if (!control.takesFocus()) return std::ptrdiff_t{-1};
    const auto held = std::ranges::find(lastFocused_, control.name);
    return held == lastFocused_.end() ? std::ptrdiff_t{0} : held - lastFocused_.begin() + 1;
  };
  const auto best = std::ranges::max_element(shown_, {}, recency);
  if (best != shown_.end() && best->takesFocus()) focus_ = best->name;
}

void Controls::endFrame(double scale) {
  const int depth = ImGui::GetCurrentContext()->OpenPopupStack.Size;
  std::ranges::stable_sort(
      added_, {}, [](const Placed& placed) { return std::tuple(placed.panel.min.y, placed.panel.min.x); });
  shown_.clear();
  for (Placed& placed : added_) {
    if (placed.popupDepth >= depth) shown_.push_back(std::move(placed.control));
  }
  added_.clear();
  namesAdded_.clear();
  given_.second = KeyCode::None;
  followPopups(static_cast<std::size_t>(depth));
  recoverFocus();

  const Control* control = focused();
  if (control == nullptr) return;
  focusIndex_ = static_cast<std::size_t>(control - shown_.data());
  std::erase(lastFocused_, focus_);
  lastFocused_.push_back(focus_);
  const double roundingPx = control->role == ControlRole::Handle ? control->rect.size.x / 2 : 6 * scale;
  // Two colours, so that it shows against a panel, the floor or a ball.
  const Canvas canvas(ImGui::GetForegroundDrawList());
  canvas.outline(control->rect, palette::kInset, roundingPx, 6 * scale);
  canvas.outline(control->rect, palette::kText, roundingPx, 3 * scale);
}

void Controls::moveFocus(bool forwards) {
  const std::size_t count = shown_.size();
  std::size_t at = focus_.empty() ? 0 : std::min(focusIndex_, count);
  // From a control that has gone, go on with the one that took its place.
  if (focused() == nullptr && forwards) at += count - 1;
  for (std::size_t tried = 0; tried < count; ++tried) {
    at = (at + (forwards ? 1 : count - 1)) % count;
    if (!shown_[at].takesFocus()) continue;
    focus_ = shown_[at].name;
    scrollsToFocus_ = true;
    return;
  }
}

bool Controls::takes(KeyCode key) const {
  const Control* control = focused();
  if (control == nullptr || ImGui::GetIO().WantTextInput) return false;
  const bool upOrDown = key == KeyCode::Up || key == KeyCode::Down;
  const bool arrow = upOrDown || key == KeyCode::Left || key == KeyCode::Right;
  if (control->role == ControlRole::Handle) return false;
  if (control->role == ControlRole::Slider) return arrow || key == KeyCode::Home || key == KeyCode::End;
  return key == KeyCode::Enter || key == KeyCode::Space ||
         (control->role == ControlRole::MenuItem && upOrDown);
}

bool Controls::take(const InputEvent& event) {
  if (const auto* button = std::get_if<ButtonChanged>(&event.what); button != nullptr && button->down)
    focus_.clear();
  const auto* key = std::get_if<KeyChanged>(&event.what);
  if (key == nullptr || !key->down || event.modifiers.ctrl || event.modifiers.alt ||
      ImGui::GetIO().WantTextInput)
    return false;
  if (key->key == KeyCode::Tab) {
    moveFocus(!event.modifiers.shift);
    return true;
  }
  if (event.modifiers.shift || !takes(key->key)) return false;
  if (focused()->role == ControlRole::Slider) {
    given_ = {focus_, key->key};
  } else if (key->key == KeyCode::Up || key->key == KeyCode::Down) {
    moveFocus(key->key == KeyCode::Down);
  } else if (!key->repeat) {
    press(focus_);
  }
  return true;
}

}  // namespace ballrig
