#include "ui/shell/frame_pacer.h"

#include <imgui_internal.h>
#include <algorithm>

#include "overlay/imgui_versions.h"

namespace ballrig {

namespace {

/// How often to look at work on another thread.
constexpr double kProgressS = 0.05;

/// Held keys repeat on ImGui's own clock, and a dialog fades in.
bool isImGuiMoving() {
  return (ImGui::GetIO().WantTextInput && isAnyKeyDown()) ||
         (ImGui::GetTopMostPopupModal() != nullptr && ImGui::GetCurrentContext()->DimBgRatio < 1);
}

}  // namespace

void FramePacer::plan(const Activity& activity) {
  if (activity.moving || isImGuiMoving()) {
    disturb();
    nextFrameInS_ = 0;
  } else if (activity.working || activity.tooltipInS) {
    disturb();
    nextFrameInS_ = activity.working ? kProgressS : activity.tooltipInS;
  } else {
    nextFrameInS_ = framesOwed_ > 0 ? std::optional(0.0) : std::nullopt;
    framesOwed_ = std::max(framesOwed_ - 1, 0);
  }
}

}  // namespace ballrig
