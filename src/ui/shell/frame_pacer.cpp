#include "ui/shell/frame_pacer.h"

#include <imgui_internal.h>
#include <algorithm>

#include "overlay/imgui_versions.h"

namespace ballrig {

namespace {

/// The polling interval while a worker thread is busy.
constexpr double kProgressS = 0.05;

/// Whether ImGui needs frames of its own, to repeat a held key or to fade in a dialog.
bool isImGuiMoving() {
  return (ImGui::GetIO().WantTextInput && isAnyKeyDown()) ||
         (ImGui::GetTopMostPopupModal() != nullptr && ImGui::GetCurrentContext()->DimBgRatio < 1);
}

}  // namespace

void FramePacer::plan(const Demands& demands) {
  if (demands.moving || isImGuiMoving()) {
    requestFrames();
    nextFrameInS_ = 0;
  } else if (demands.working || demands.timerInS) {
    requestFrames();
    nextFrameInS_ = demands.working ? kProgressS : demands.timerInS;
  } else {
    nextFrameInS_ = framesOwed_ > 0 ? std::optional(0.0) : std::nullopt;
    framesOwed_ = std::max(framesOwed_ - 1, 0);
  }
}

}  // namespace ballrig
