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

/// One ImGui button over the compass's letters, which may overlap. A click runs the nearest one's command.
void offerCompass(const Panel& panel, std::span<const Hotspot> hotspots) {
  const Hotspot* nearest = nullptr;
  Rect whole;
  const auto gapPx = [](const Hotspot& letter) {
    return glm::distance(letter.rect.centre(), fromImGui(ImGui::GetMousePos()));
  };
  for (const Hotspot& letter : hotspots) {
    if (letter.command.empty()) continue;
    if (nearest == nullptr) whole = letter.rect;
    if (nearest == nullptr || gapPx(letter) < gapPx(*nearest)) nearest = &letter;
    const glm::dvec2 corner = glm::min(whole.min, letter.rect.min);
    whole = {corner, glm::max(whole.max(), letter.rect.max()) - corner};
  }
  if (nearest == nullptr) return;
  const Command& command = panel.command(nearest->command);
  panel.widgets.beginPanel("compass", whole, {0, 0});
  if (ImGui::InvisibleButton("axis", toImGui(glm::max(whole.size, 1.0)))) panel.run(command);
  panel.widgets.tag(command.id, command.keysText(panel.widgets.language()));
  ImGui::End();
}

}  // namespace

std::vector<Hotspot> drawViewportOverlay(const Panel& panel, const Stage& stage,
                                         const std::optional<Handle>& active) {
  Widgets& widgets = panel.widgets;
  std::vector<Hotspot> hotspots =
      drawStageOverlay(ImGui::GetBackgroundDrawList(), stage, widgets.fonts(), widgets.language());
  for (const Hotspot& hotspot : hotspots) {
    if (!ImGui::GetIO().WantCaptureMouse && hotspot.rect.contains(fromImGui(ImGui::GetMousePos())))
      widgets.setTooltip(widgets.prompt(hotspot.help));
  }
  offerCompass(panel, hotspots);
  if (active) drawBrushOutline(*active, stage);
  if (panel.editor.tools.autoKey || panel.editor.tools.recording) drawKeyingFrame(stage);
  return hotspots;
}

}  // namespace ballrig
