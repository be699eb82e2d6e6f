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
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(wrapped(ImGui::GetFont(), widgets.offeredHelp(), widgets.px(340)).c_str());
  ImGui::EndTooltip();
  return std::nullopt;
}

}  // namespace ballrig
