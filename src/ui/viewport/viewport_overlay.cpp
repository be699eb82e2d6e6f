#include "ui/viewport/viewport_overlay.h"

#include "overlay/stage_overlay.h"

namespace ballrig {

namespace {

void drawBrushOutline(const Handle& handle, const Stage& stage) {
  const auto* brush = std::get_if<Brush>(&handle.constraint);
  if (brush == nullptr || brush->radiusM == 0) return;
  const double radiusPx =
      std::abs(brush->radiusM / stage.panes.front().projection.pixelM(handle.bounds.centre));
  const Rect rect{fromImGui(ImGui::GetMousePos()) - radiusPx, glm::dvec2(2 * radiusPx)};
  const Canvas canvas(ImGui::GetBackgroundDrawList());
  canvas.outline(rect, palette::kInset, radiusPx, 3.5 * stage.scale);
  canvas.outline(rect, palette::kText, radiusPx, 1.5 * stage.scale);
}

void drawKeyingFrame(const Stage& stage) {
  const double widthPx = std::round(2 * stage.scale);
  const glm::dvec2 size = stage.area.size + glm::dvec2(0, stage.formulaArea.size.y);
  Canvas(ImGui::GetBackgroundDrawList())
      .outline({stage.area.min + widthPx / 2, size - widthPx}, palette::kRecording, 0, widthPx);
}

}  // namespace

void drawViewportOverlay(const Panel& panel, const Stage& stage, const std::optional<Handle>& active) {
  Widgets& widgets = panel.widgets;
  for (const Hotspot& hotspot :
       drawStageOverlay(ImGui::GetBackgroundDrawList(), stage, widgets.fonts(), widgets.language())) {
    if (!ImGui::GetIO().WantCaptureMouse && hotspot.rect.contains(fromImGui(ImGui::GetMousePos())))
      widgets.setTooltip(widgets.language()(hotspot.help));
  }
  if (active) drawBrushOutline(*active, stage);
  if (panel.editor.tools.autoKey || panel.editor.tools.recording) drawKeyingFrame(stage);
}

}  // namespace ballrig
