#include "ui/widgets/tooltip.h"

namespace ballrig {

void Tooltip::watch(std::span<const InputEvent> events, double clockS) {
  for (const InputEvent& event : events) {
    restingSinceS_ = std::holds_alternative<PointerMoved>(event.what) ? std::optional(clockS) : std::nullopt;
  }
}

std::optional<double> Tooltip::draw(const Widgets& widgets, double clockS) const {
  constexpr double kDelayS = 0.45;
  if (widgets.offeredHelp().empty() || !restingSinceS_ || ImGui::IsAnyMouseDown()) return std::nullopt;
  const double waitS = *restingSinceS_ + kDelayS - clockS;
  if (waitS > 0) return waitS;
  const glm::dvec2 windowPx = fromImGui(ImGui::GetIO().DisplaySize);
  const glm::dvec2 paddingPx = 2.0 * fromImGui(ImGui::GetStyle().WindowPadding);
  const std::string text = wrapped(ImGui::GetFont(), widgets.offeredHelp(),
                                   std::min<double>(widgets.px(340), windowPx.x - paddingPx.x));
  if (widgets.touch()) {
    // Clear of the hand: above the finger, if there is room.
    const glm::dvec2 sizePx = textSize(ImGui::GetFont(), text) + paddingPx;
    const glm::dvec2 finger = fromImGui(ImGui::GetMousePos());
    const double aboveY = finger.y - widgets.targetPx(0) - sizePx.y;
    ImGui::SetNextWindowPos(toImGui({std::max(std::min(finger.x - sizePx.x / 2, windowPx.x - sizePx.x), 0.0),
                                     aboveY > 0 ? aboveY : finger.y + widgets.targetPx(0)}));
  }
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(text.c_str());
  ImGui::EndTooltip();
  return std::nullopt;
}

}  // namespace ballrig
