#include "app/panels_renderer.h"

#include <imgui_impl_opengl3.h>

namespace ballrig {

namespace {

/// The parts of `boxes` that are in the window, and not on the stage.
std::vector<PixelBox> outsideStage(std::span<const PixelBox> boxes, const PanelsRenderer::Frame& frame) {
  const PixelBox& stage = frame.stage;
  std::vector<PixelBox> parts;
  for (const PixelBox& side : {PixelBox{{0, 0}, {frame.sizePx.x, stage.low.y}},
                               PixelBox{{0, stage.low.y}, {stage.low.x, stage.high.y}},
                               PixelBox{{stage.high.x, stage.low.y}, {frame.sizePx.x, stage.high.y}},
                               PixelBox{{0, stage.high.y}, frame.sizePx}}) {
    for (const PixelBox& box : boxes) {
      if (!(box & side).empty()) parts.push_back(box & side);
    }
  }
  return parts;
}

}  // namespace

PanelsRenderer::PanelsRenderer(const Frame& frame)
    : frame_(frame), picture_(frame.sizePx, Offscreen::Depth::None), tiles_(frame.sizePx) {
  glDisable(GL_SCISSOR_TEST);
  picture_.repaint([&] { clear(); });
}

void PanelsRenderer::clear() const {
  const Rgba& panel = palette::kPanel.in(frame_.theme);
  glClearColor(panel.r, panel.g, panel.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void PanelsRenderer::draw(ImDrawData& data) {
  if (const std::vector<PixelBox> changed = outsideStage(tiles_.update(data), frame_); !changed.empty()) {
    picture_.repaint([&] {
      glEnable(GL_SCISSOR_TEST);
      for (const PixelBox& box : changed) {
        glScissor(box.low.x, box.low.y, box.high.x - box.low.x, box.high.y - box.low.y);
        clear();
      }
      const CroppedDrawData cropped(data, changed, CroppedDrawData::Rows::UpsideDown);
      ImGui_ImplOpenGL3_RenderDrawData(&data);
    });
  }
  picture_.show({0, 0});
}

}  // namespace ballrig
